//! Where a checkout keeps the generator's input, and what is made from it.

use std::path::{Path, PathBuf};

use askama::Template;
use keelson_model::kubernetes::{self, Kubernetes};
use keelson_model::{Mode, Overrides};

use crate::coverage::Report;
use crate::fixtures::{self, Fixture};
use crate::output::{files_below, is_hidden};
use crate::{Error, Finding, Output, Product, ProviderModel, docs, emit, gate, json, product};

/// Each provider's model as JSON, by the provider's name.
pub type Snapshots = std::collections::BTreeMap<&'static str, serde_json::Value>;

pub const PROVIDERS: [&str; 3] = ["kubernetes", "google", "google-beta"];
pub const SPECS: &str = "specs/kubernetes";
pub const OLDER_SPECS: &str = "specs/kubernetes-older";
pub const REPORTS: &str = "generated/reports";
pub const OVERRIDES: &str = "specs/overrides/kubernetes";
const PINS: &str = "tests/pins.json";

/// A checkout's models and fixtures.
pub struct Project {
    pub root: PathBuf,
    pub model: ProviderModel,
    pub fixtures: Vec<Fixture>,
    pub google: Vec<Product>,
}

/// One provider's share of the project.
pub(crate) struct Part<'a> {
    pub provider: &'static str,
    pub model: &'a ProviderModel,
    pub fixtures: &'a [Fixture],
    pub docs: String,
    pub overrides: &'static str,
}

/// The minor version of the kube-apiserver that the fixtures run on. `None` in a checkout that pins none.
fn test_server(root: &Path) -> Result<Option<u32>, Error> {
    let path = root.join(PINS);
    if !path.exists() {
        return Ok(None);
    }
    let (_, pins) = json::read(&path)?;
    let minor = pins["packages"]["kubernetes"]["file"].as_str().and_then(kubernetes::minor);
    let problem = "packages.kubernetes.file does not name a release".to_owned();
    minor.map(Some).ok_or(Error::Input { path, problem })
}

/// The folder of a provider's reports.
fn reports_of(provider: &str) -> String {
    if provider == "kubernetes" { REPORTS.to_owned() } else { format!("{REPORTS}/{provider}") }
}

/// The model as it was generated, for a later commit to be compared with.
pub fn snapshot_path(provider: &str) -> String {
    format!("{}/schema.json", reports_of(provider))
}

impl Project {
    /// The checkout that this program was built from.
    pub fn own_root() -> PathBuf {
        let mut root = PathBuf::from(env!("CARGO_MANIFEST_DIR"));
        root.pop();
        root
    }

    pub fn load(root: PathBuf) -> Result<Project, Error> {
        Project::load_with_specs(root.clone(), &root)
    }

    /// Takes the specs from the checkout at `specs`, and all else from `root`.
    pub(crate) fn load_with_specs(root: PathBuf, specs: &Path) -> Result<Project, Error> {
        let is_read = |path: &PathBuf| {
            [OVERRIDES, product::OVERRIDES].iter().any(|folder| path.starts_with(folder))
                && path.extension().is_some_and(|extension| extension == "yaml" || extension == "yml")
        };
        let mut all = files_below(&root, "specs/overrides".as_ref())?.into_iter();
        if let Some(path) = all.find(|path| !is_read(path) && !is_hidden(path)) {
            return Err(Error::StrayOverride { path });
        }
        let overrides = Overrides::load(&root.join(OVERRIDES))?;
        let api = Kubernetes::load(&specs.join(SPECS), &specs.join(OLDER_SPECS))?;
        let model = ProviderModel { test_server: test_server(&root)?, ..kubernetes::build(&api, &overrides)? };
        Ok(Project { fixtures: fixtures::load(&root)?, google: Product::load_all(&root, specs)?, model, root })
    }

    pub fn report(&self) -> Report {
        Report::new(&self.model, &self.fixtures)
    }

    pub fn generate(&self) -> Result<Output, Error> {
        let owned = [&["generated/src", REPORTS, "docs/google", "docs/google-beta"], &docs::DIRECTORIES[..]].concat();
        let mut output = Output::owning(&owned);
        emit::rust(&self.model, &self.google, &mut output)?;
        let vocabulary = Overrides::schema();
        output.add("specs/overrides.schema.json", format!("{vocabulary:#}\n"));
        output.add(
            "docs/overrides.md",
            docs::vocabulary(&vocabulary, &docs::KeyExamples::find(&self.root, &vocabulary)?),
        );
        for Part { provider, model, fixtures, docs, .. } in self.parts() {
            docs::pages(provider, &docs, model, fixtures, &mut output)?;
            let report = Report::new(model, fixtures);
            let reports = reports_of(provider);
            output.add(format!("{reports}/missing-tests.md"), report.render()? + "\n");
            output.add(format!("{reports}/missing-tests.json"), serde_json::to_string_pretty(&report)? + "\n");
            output.add(snapshot_path(provider), serde_json::to_string_pretty(model)? + "\n");
        }
        Ok(output)
    }

    /// The gate's findings, of which there are none if it passes.
    pub fn check(&self) -> Result<Vec<Finding>, Error> {
        let stale = self.generate()?.compare(&self.root)?;
        let mut findings = Vec::new();
        if !stale.is_empty() {
            findings.push(Finding::Stale(stale));
        }
        findings.extend(self.open_decisions());
        Ok(findings)
    }

    /// The gate's findings other than stale output.
    pub fn open_decisions(&self) -> Vec<Finding> {
        let mut all = Vec::new();
        for finding in self
            .parts()
            .flat_map(|part| gate::findings(part.model, part.fixtures, Report::new(part.model, part.fixtures)))
        {
            // The two Google providers have most in common.
            if !all.contains(&finding) {
                all.push(finding);
            }
        }
        all
    }

    pub(crate) fn parts(&self) -> impl Iterator<Item = Part<'_>> {
        let google = self.google.iter().map(|product| Part {
            provider: product.name,
            model: &product.model,
            fixtures: &product.fixtures,
            docs: format!("docs/{}", product.name),
            overrides: product::OVERRIDES,
        });
        let kubernetes = Part {
            provider: "kubernetes",
            model: &self.model,
            fixtures: &self.fixtures,
            docs: "docs".to_owned(),
            overrides: OVERRIDES,
        };
        [kubernetes].into_iter().chain(google)
    }

    /// Each provider's model, as its snapshot holds it.
    pub fn snapshots(&self) -> Result<Snapshots, Error> {
        self.parts().map(|part| Ok((part.provider, serde_json::to_value(part.model)?))).collect()
    }

    /// The whole report, or one resource's part of it, as Markdown.
    pub fn missing_tests(&self, resource: Option<&str>) -> Result<String, Error> {
        let Some(name) = resource else {
            let reports = self.parts().map(|part| {
                Ok(format!("<!-- {} -->\n{}\n\n", part.provider, Report::new(part.model, part.fixtures).render()?))
            });
            return reports.collect();
        };
        let of_part = |part: Part| {
            let block = &part.model.resource(name)?.block;
            Report::new(part.model, part.fixtures).resources.into_iter().find(|each| each.name == *block)
        };
        // The beta has every field that the other has.
        let found = self.parts().filter_map(of_part).last().ok_or_else(|| self.unknown_resource(name))?;
        Ok(found.render()?)
    }

    pub(crate) fn unknown_resource(&self, name: &str) -> Error {
        let resources = self.parts().flat_map(|part| part.model.of_mode(Mode::Managed));
        let known = resources.flat_map(|resource| resource.names()).map(String::as_str);
        Error::UnknownResource { name: name.to_owned(), advice: keelson_model::advice(name, known) }
    }
}
