//! One of the two Google providers, which come from one set of overrides.

use std::path::Path;

use keelson_model::Overrides;
use keelson_model::google::{self, Discovery};

use crate::coverage::Report;
use crate::fixtures::{self, Fixture};
use crate::{Error, ProviderModel};

pub(crate) const SPECS: &str = "specs/google";
pub(crate) const OVERRIDES: &str = "specs/overrides/google";
pub const FIXTURES: &str = "tests/gke-fixtures";
/// The start of the name of a fixture that only google-beta can apply.
pub const BETA_FIXTURE: &str = "beta-";

/// A Google provider's model and fixtures.
pub struct Product {
    /// The provider's name in Terraform.
    pub name: &'static str,
    pub model: ProviderModel,
    pub fixtures: Vec<Fixture>,
}

impl Product {
    /// Both providers, the beta last. There are none in a checkout without Google's specs.
    pub fn load_all(root: &Path, specs: &Path) -> Result<Vec<Product>, Error> {
        if !specs.join(SPECS).exists() {
            return Ok(Vec::new());
        }
        let overrides = Overrides::load(&root.join(OVERRIDES))?;
        let load = |name, version: &str| {
            let is_beta = version != "v1";
            let api = Discovery::load(&specs.join(SPECS).join(format!("container.{version}.json")), !is_beta)?;
            let mut fixtures = fixtures::load_from(root, FIXTURES)?;
            fixtures.retain(|fixture| is_beta || !fixture.name.starts_with(BETA_FIXTURE));
            Ok::<_, Error>(Product { name, model: google::build(&api, &overrides)?, fixtures })
        };
        // Only against the beta is a name that matches nothing a mistake, so it goes first.
        let beta = load("google-beta", "v1beta1")?;
        Ok(vec![load("google", "v1")?, beta])
    }

    pub fn module(&self) -> String {
        self.name.replace('-', "_")
    }

    pub fn report(&self) -> Report {
        Report::new(&self.model, &self.fixtures)
    }
}
