//! Where a checkout keeps the generator's input, and what is made from it.

use std::path::PathBuf;

use keelson_model::kubernetes::{Endpoint, Kubernetes};
use keelson_model::{Model, Overrides};

use crate::{Error, Output, emit};

pub type KubernetesModel = Model<Endpoint>;

pub const SPECS: &str = "specs/kubernetes";
const OVERRIDES: &str = "specs/overrides/kubernetes";

pub struct Project {
    pub root: PathBuf,
}

impl Project {
    /// The checkout that this program was built from.
    pub fn own() -> Project {
        let mut root = PathBuf::from(env!("CARGO_MANIFEST_DIR"));
        root.pop();
        Project { root }
    }

    pub fn model(&self) -> Result<KubernetesModel, Error> {
        let overrides = Overrides::load(&self.root.join(OVERRIDES))?;
        Ok(keelson_model::build(&Kubernetes::load(&self.root.join(SPECS))?, &overrides)?)
    }

    pub fn generate(&self) -> Result<Output, Error> {
        let mut output = Output::owning(&["generated/src"]);
        emit::rust(&self.model()?, &mut output)?;
        Ok(output)
    }
}
