//! Where a checkout keeps the generator's input, and what is made from it.

use std::path::PathBuf;

use askama::Template;
use keelson_model::kubernetes::{self, Endpoint, Kubernetes};
use keelson_model::{Mode, Model, Overrides};

use crate::coverage::Report;
use crate::fixtures::{self, Fixture};
use crate::{Error, Finding, Output, docs, emit, gate};

pub type KubernetesModel = Model<Endpoint>;

pub const SPECS: &str = "specs/kubernetes";
pub const OLDER_SPECS: &str = "specs/kubernetes-older";
/// The model as it was generated, for a later commit to be compared with.
pub const SNAPSHOT: &str = "generated/reports/schema.json";
const OVERRIDES: &str = "specs/overrides/kubernetes";

pub struct Project {
    pub root: PathBuf,
    pub model: KubernetesModel,
    pub fixtures: Vec<Fixture>,
}

impl Project {
    /// The checkout that this program was built from.
    pub fn own_root() -> PathBuf {
        let mut root = PathBuf::from(env!("CARGO_MANIFEST_DIR"));
        root.pop();
        root
    }

    pub fn load(root: PathBuf) -> Result<Project, Error> {
        let overrides = Overrides::load(&root.join(OVERRIDES))?;
        let model = kubernetes::build(&Kubernetes::load(&root.join(SPECS), &root.join(OLDER_SPECS))?, &overrides)?;
        Ok(Project { fixtures: fixtures::load(&root)?, model, root })
    }

    pub fn report(&self) -> Report {
        Report::new(&self.model, &self.fixtures)
    }

    pub fn generate(&self) -> Result<Output, Error> {
        let mut output = Output::owning(&[&["generated/src", "generated/reports"], &docs::DIRECTORIES[..]].concat());
        emit::rust(&self.model, &mut output)?;
        docs::pages(&self.model, &self.fixtures, &mut output)?;
        let report = self.report();
        output.add("generated/reports/missing-tests.md", report.render()? + "\n");
        output.add("generated/reports/missing-tests.json", serde_json::to_string_pretty(&report)? + "\n");
        output.add(SNAPSHOT, serde_json::to_string_pretty(&self.model)? + "\n");
        Ok(output)
    }

    /// Empty if the gate passes.
    pub fn check(&self) -> Result<Vec<Finding>, Error> {
        Ok(gate::findings(&self.model, &self.fixtures, self.report(), self.generate()?.compare(&self.root)?))
    }

    /// The whole report, or one resource's part of it, as Markdown.
    pub fn missing_tests(&self, resource: Option<&str>) -> Result<String, Error> {
        let report = self.report();
        let Some(name) = resource else { return Ok(report.render()?) };
        let canonical = self.model.resource(name).map(|resource| &resource.block);
        let found = report.resources.iter().find(|each| Some(&each.name) == canonical).ok_or_else(|| {
            let known = self.model.of_mode(Mode::Managed).flat_map(|resource| resource.names()).map(String::as_str);
            Error::UnknownResource {
                name: name.to_owned(),
                nearest: keelson_model::nearest(name, known).unwrap_or_default().to_owned(),
            }
        })?;
        Ok(found.render()?)
    }
}
