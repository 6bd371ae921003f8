//! Fills the folder of CRDs from a cluster, and writes their reference pages.

use std::fs;
use std::path::{Path, PathBuf};

use keelson_schema::{Diagnostic, Json, Value, remove_at};
use keelson_yaml as yaml;
use serde_json::json;

pub use super::resources::custom::catalogue::FOLDER;
use crate::kubernetes::config::Settings;
use crate::kubernetes::object::failure_on;
use crate::kubernetes::resources::custom::catalogue;
use crate::kubernetes::session::Session;

/// Which cluster to ask.
pub struct Source {
    /// If there are none, the provider's own variables decide.
    pub kubeconfigs: Vec<PathBuf>,
    pub context: Option<String>,
}

/// What a pull has done.
#[derive(Default)]
pub struct Pulled {
    pub files: Vec<PathBuf>,
    /// The CRDs that could be no resource types, each with the reason.
    pub skipped: Vec<(String, String)>,
}

/// Copies the CRDs of these names, or else all, into the folder. Nothing is written unless every one could be read.
pub async fn pull(source: &Source, names: &[String]) -> Result<Pulled, Diagnostic> {
    let paths = source.kubeconfigs.iter().map(|path| Value::String(path.to_string_lossy().into_owned()));
    let context = source.context.as_deref().map(Value::from).unwrap_or_default();
    let config = Value::object([("config_paths", Value::List(paths.collect())), ("config_context", context)]);
    let session = Session::new(Settings::read(&config, |name| std::env::var(name).ok())?);
    let cluster = session.cluster().await?;

    let wanted = match names {
        [] => cluster.definition_names().await.map_err(|error| failure_on("list", "the CRDs", &error))?,
        named => named.to_vec(),
    };
    let mut texts = Vec::new();
    for name in wanted {
        let file = file_for(&name)?;
        let found = cluster.definition(&name).await.map_err(|error| failure_on("read", &name, &error))?;
        let missing = || {
            let detail = "Give its whole name, such as certificates.cert-manager.io. `kubectl get crds` lists them.";
            Diagnostic::error(format!("The cluster has no CRD {name:?}"), detail)
        };
        texts.push((file, yaml::write(&portable(found.ok_or_else(missing)?)), name));
    }

    let mut pulled = Pulled::default();
    for (file, text, name) in texts {
        match keep_if_it_loads(&file, &text)? {
            Ok(()) => pulled.files.push(file),
            Err(reason) => pulled.skipped.push((name, reason)),
        }
    }
    Ok(pulled)
}

/// Writes a page for each typed custom resource into `directory`, and gives the files.
pub fn write_pages(directory: &Path) -> Result<Vec<PathBuf>, Diagnostic> {
    let models =
        catalogue::models(&catalogue::paths()).map_err(|problem| Diagnostic::error("Cannot load the CRDs", problem))?;
    if models.is_empty() {
        let detail =
            format!("Run this in a root module that has {FOLDER}/, which `crds pull` fills, or set KEELSON_CRDS.");
        return Err(Diagnostic::error("There are no CRDs to describe", detail));
    }

    let mut files = Vec::new();
    for (model, resource) in models.iter().flat_map(|model| model.resources.iter().map(move |each| (model, each))) {
        let Some(endpoint) = &resource.endpoint else { continue };
        let file = directory.join(format!("{}.md", resource.name));
        let page =
            keelson_reference::custom_page(model, resource, endpoint).map_err(|error| unwritable(&file, &error))?;
        write(&file, &page)?;
        files.push(file);
    }
    Ok(files)
}

/// Returns the file for a CRD. Its name must be a DNS subdomain, so it names a file in the folder and no other place.
fn file_for(name: &str) -> Result<PathBuf, Diagnostic> {
    let is_plain = |part: &str| !part.is_empty() && part.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
    if !name.split('.').all(is_plain) {
        let detail = "One looks like certificates.cert-manager.io.";
        return Err(Diagnostic::error(format!("{name:?} is no CRD's name"), detail));
    }
    Ok(Path::new(FOLDER).join(format!("{name}.yaml")))
}

/// Strips a CRD of what belongs to one cluster: its status, its metadata and the address of its conversion webhook.
fn portable(mut definition: Json) -> Json {
    remove_at(&mut definition, "/spec/conversion");
    let Json::Object(mut whole) = definition else { return definition };
    let name = whole.get("metadata").map(|metadata| metadata["name"].clone());
    whole.retain(|key, _| ["apiVersion", "kind", "spec"].contains(&key.as_str()));
    whole.insert("metadata".to_owned(), json!({ "name": name }));
    whole.into()
}

/// Writes a CRD's file, unless the provider could not load it: that would stop every command in the module.
fn keep_if_it_loads(file: &Path, text: &str) -> Result<Result<(), String>, Diagnostic> {
    let draft = file.with_extension("draft");
    write(&draft, text)?;
    let loaded = catalogue::compile(std::slice::from_ref(&draft)).map(drop);
    let settled = if loaded.is_ok() { fs::rename(&draft, file) } else { fs::remove_file(&draft) };
    settled.map_err(|error| unwritable(file, &error))?;
    Ok(loaded)
}

fn write(file: &Path, text: &str) -> Result<(), Diagnostic> {
    if let Some(folder) = file.parent() {
        fs::create_dir_all(folder).map_err(|error| unwritable(file, &error))?;
    }
    fs::write(file, text).map_err(|error| unwritable(file, &error))
}

fn unwritable(file: &Path, error: &dyn std::error::Error) -> Diagnostic {
    Diagnostic::error(
        format!("Cannot write {}", file.display()),
        format!("{error}. Check that its folder is writable."),
    )
}
