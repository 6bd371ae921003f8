//! What a spec says about an API, whatever its format.

use keelson_schema::{Scalar, Unset};

use crate::{Error, Literal, Rule};

#[derive(Clone, Copy, PartialEq)]
pub enum Provider {
    Kubernetes,
    Google,
}

impl Provider {
    /// The start of each of its type names.
    pub fn prefix(self) -> &'static str {
        match self {
            Provider::Kubernetes => "kubernetes_",
            Provider::Google => "google_",
        }
    }
}

pub trait Api {
    /// How to reach the objects of one type.
    type Endpoint;
    const PROVIDER: Provider;

    fn type_names(&self) -> Vec<&str>;
    /// Reads one of [`Api::type_names`].
    fn api_type(&self, name: &str) -> Result<ApiType, Error>;
    /// `None` for a type that is only ever part of another.
    fn endpoint(&self, name: &str) -> Option<Self::Endpoint>;
    /// Whether the overrides are written for a spec that has more, so that a name which this one lacks is no mistake.
    fn is_subset(&self) -> bool {
        false
    }
}

#[derive(Debug, Default)]
pub struct ApiType {
    pub description: String,
    pub properties: Vec<Property>,
}

#[derive(Debug, Default)]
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
    /// Its API is in protobuf, which leaves out every zero.
    pub proto: bool,
    pub known_values: Vec<String>,
    /// What the server fills in, unless that is a zero.
    pub default: Option<Literal>,
    pub minimum: Option<i64>,
    pub maximum: Option<i64>,
    /// It says which object this is, so a data source takes it as an argument.
    pub is_address: bool,
    /// No release before this one has it. 0 if none is known to lack it.
    pub since: u32,
    /// The first release or revision that is known to have dropped it, or 0.
    pub removed_in: u32,
    /// The spec has a flag for this, apart from the description.
    pub is_deprecated: bool,
    /// The variant of its type to use, unless an override names another.
    pub variant: Option<&'static str>,
    /// For a spec that no override completes.
    pub declared: Option<Declared>,
}

/// What overrides would otherwise say of a property.
#[derive(Debug, Default)]
pub struct Declared {
    pub name: String,
    pub former_names: Vec<String>,
    pub unset: Unset,
    pub default: Option<Literal>,
    pub rules: Vec<Rule>,
    /// It stands for whatever its object holds besides these properties.
    pub rest_of: Option<Vec<String>>,
}

#[derive(Clone, Debug)]
pub enum ApiShape {
    Scalar(Scalar),
    Object(String),
    List(Box<ApiShape>),
    Map(Box<ApiShape>),
}

impl Default for ApiShape {
    fn default() -> Self {
        ApiShape::Scalar(Scalar::Json)
    }
}
