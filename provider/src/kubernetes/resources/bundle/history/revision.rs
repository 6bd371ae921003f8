//! What Helm stores of one revision of a release.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use keelson_schema::{Diagnostic, Json, JsonMap};
use serde::Deserialize;

use crate::kubernetes::kinds::secret;
use crate::kubernetes::object::Target;
use crate::kubernetes::resources::bundle::packing::unpack;
use crate::kubernetes::resources::bundle::source::{self, Document};
use crate::kubernetes::resources::bundle::state::Operation;

#[derive(Clone, Deserialize)]
pub struct Revision {
    #[serde(rename = "version")]
    pub number: i64,
    pub chart: StoredChart,
    info: Info,
    #[serde(default)]
    config: Option<JsonMap>,
    #[serde(default)]
    manifest: String,
    #[serde(default)]
    hooks: Option<Vec<StoredHook>>,
}

/// A chart without its subcharts, which Helm does not store.
#[derive(Clone, Deserialize)]
pub struct StoredChart {
    pub metadata: Metadata,
    #[serde(default, rename = "values")]
    pub defaults: Option<JsonMap>,
    #[serde(default)]
    templates: Option<Vec<StoredFile>>,
    #[serde(default)]
    files: Option<Vec<StoredFile>>,
}

#[derive(Clone, Deserialize)]
pub struct Metadata {
    pub name: String,
    pub version: String,
}

#[derive(Clone, Deserialize)]
struct StoredFile {
    name: String,
    /// In base64.
    #[serde(default)]
    data: Option<String>,
}

#[derive(Clone, Deserialize)]
struct Info {
    status: String,
}

#[derive(Clone, Deserialize)]
pub struct StoredHook {
    manifest: String,
    #[serde(default)]
    last_run: LastRun,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
struct LastRun {
    phase: String,
}

impl Revision {
    /// Reads the Secret or the ConfigMap that has it.
    pub fn decode(target: &Target, stored: &Json) -> Result<Revision, Diagnostic> {
        let value = &stored["data"]["release"];
        let encoded =
            if secret::is_secret(stored) { secret::decoded(value) } else { value.as_str().map(str::to_owned) };
        let revision = encoded.and_then(|encoded| unpack(&BASE64_STANDARD.decode(encoded).ok()?));
        revision.ok_or_else(|| {
            Diagnostic::error(format!("Cannot read Helm's record in {target}"), "Check the release with `helm status`.")
        })
    }

    pub fn values(&self) -> Json {
        self.config.clone().unwrap_or_default().into()
    }

    pub fn is_upgrade(&self) -> bool {
        self.number > 1
    }

    /// Gives what it was, if it has failed or has been cut short.
    pub fn unfinished(&self) -> Option<Operation> {
        let operation = if self.is_upgrade() { Operation::Upgrade } else { Operation::Install };
        (self.info.status != "deployed").then_some(operation)
    }

    /// Gives its objects. Helm lists neither hooks nor `crds` among them.
    pub fn objects(&self) -> Result<Vec<Document>, Diagnostic> {
        self.documents(&self.manifest)
    }

    pub fn hooks(&self, is_wanted: fn(&StoredHook) -> bool) -> Result<Vec<Document>, Diagnostic> {
        let mut documents = Vec::new();
        for hook in self.hooks.iter().flatten().filter(|hook| is_wanted(hook)) {
            documents.extend(self.documents(&hook.manifest)?);
        }
        Ok(documents)
    }

    fn documents(&self, manifest: &str) -> Result<Vec<Document>, Diagnostic> {
        source::parse(manifest, &format!("revision {} of the Helm release", self.number), false).into_iter().collect()
    }
}

impl StoredChart {
    /// Gives the path and the content of each template and each plain file.
    pub fn files(&self) -> impl Iterator<Item = (&str, Vec<u8>)> {
        self.templates.iter().chain(&self.files).flatten().map(|file| {
            let content = BASE64_STANDARD.decode(file.data.as_deref().unwrap_or_default());
            (file.name.as_str(), content.unwrap_or_default())
        })
    }
}

impl StoredHook {
    pub fn has_succeeded(&self) -> bool {
        self.last_run.phase == "Succeeded"
    }
}
