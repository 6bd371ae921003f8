//! What a spec says about an API, whatever its format.

use keelson_schema::Scalar;

use crate::Error;

pub trait Api {
    /// How to reach the objects of one type.
    type Endpoint;

    fn type_names(&self) -> Vec<&str>;
    /// Reads one of [`Api::type_names`].
    fn api_type(&self, name: &str) -> Result<ApiType, Error>;
    /// `None` for a type that is only ever part of another.
    fn endpoint(&self, name: &str) -> Option<Self::Endpoint>;
}

#[derive(Debug)]
pub struct ApiType {
    pub description: String,
    pub properties: Vec<Property>,
}

#[derive(Debug)]
pub struct Property {
    pub name: String,
    pub description: String,
    pub shape: ApiShape,
    pub required: bool,
    pub read_only: bool,
    /// The server shows it even when it is empty.
    pub always_present: bool,
    pub list_keys: Vec<String>,
    pub retain_keys: bool,
    pub atomic: bool,
    pub known_values: Vec<String>,
    /// The variant of its type to use, unless an override names another.
    pub variant: Option<&'static str>,
}

#[derive(Clone, Debug)]
pub enum ApiShape {
    Scalar(Scalar),
    Object(String),
    List(Box<ApiShape>),
    Map(Box<ApiShape>),
}
