//! Loads the CRDs in `keelson-crds/`, and those that `KEELSON_CRDS` names, as resource types.

use std::path::PathBuf;
use std::sync::{LazyLock, OnceLock};

use generated::kubernetes::RESOURCES;
use keelson_model::kubernetes::Endpoint;
use keelson_model::{self as model, Model, first_sentence};
use keelson_schema::{Diagnostic, Resource};
use serde::{Deserialize, Serialize};

use super::Custom;
use super::cache::Cache;
use super::descriptor::{self, BORROWED};
use crate::common::advice::causes;
use crate::kubernetes::safeguards::Safeguarded;

const VARIABLE: &str = "KEELSON_CRDS";
/// In the root module, which is where Terraform starts a provider.
pub const FOLDER: &str = "keelson-crds";

/// The user's types. They are read on first use, so that a process that is asked only about built-in kinds reads
/// nothing.
pub static CATALOGUE: LazyLock<Result<Vec<Safeguarded<Custom>>, Diagnostic>> = LazyLock::new(|| {
    let all = load(&paths()).map(|all| all.leak().iter().map(|each| Safeguarded(each.custom())).collect());
    all.map_err(|problem| Diagnostic::error(format!("Cannot load the CRDs in {VARIABLE} or {FOLDER}"), problem))
});

/// One version of a CRD, with no more than its resource type needs.
pub struct Compiled {
    head: Head,
    /// They stay JSON text until they are needed, since most processes are asked about few types.
    blocks: &'static str,
    schema: OnceLock<Resource>,
}

/// What every process needs of a type.
#[derive(Serialize, Deserialize)]
struct Head {
    name: String,
    endpoint: Endpoint,
    /// The id of the resource's own block.
    root: String,
}

impl Compiled {
    fn custom(&'static self) -> Custom {
        Custom { names: Box::leak(Box::new([self.head.name.as_str()])), endpoint: &self.head.endpoint, compiled: self }
    }

    pub fn schema(&self) -> &Resource {
        self.schema.get_or_init(|| {
            // This very program has written the text, and the cache gives none that is damaged.
            let blocks = serde_json::from_str(self.blocks).unwrap_or_default();
            descriptor::resource(&blocks, &self.head.root, self.head.endpoint.namespaced)
        })
    }
}

/// Gives the files and folders that hold the user's CRDs. [`FOLDER`] need not exist, nor have any.
pub fn paths() -> Vec<PathBuf> {
    let listed = std::env::var_os(VARIABLE).unwrap_or_default();
    let mut paths: Vec<_> = std::env::split_paths(&listed).filter(|path| !path.as_os_str().is_empty()).collect();

    let folder = PathBuf::from(FOLDER);
    if folder.is_dir() && model::crd::has_files(&folder) {
        paths.push(folder);
    }
    paths
}

/// Loads one model for each version of each CRD.
pub fn models(paths: &[PathBuf]) -> Result<Vec<Model<Endpoint>>, String> {
    model::crd::load(paths, &[&BORROWED[..], &["metadata"]].concat()).map_err(|error| causes(&error))
}

/// Gives two lines of JSON for each type: its [`Head`] and its blocks. A line is skipped faster than a JSON value.
pub fn compile(paths: &[PathBuf]) -> Result<String, String> {
    let mut text = String::new();
    for Model { mut resources, mut blocks, .. } in models(paths)? {
        let Some(model::Resource { name, block: root, endpoint: Some(endpoint), .. }) = resources.pop() else {
            continue;
        };
        if RESOURCES.iter().any(|built_in| built_in.names().contains(&name.as_str())) {
            return Err(format!("{} would be {name}, which is a built-in type. Leave its CRD out", endpoint.kind));
        }
        for block in blocks.values_mut() {
            shorten(&mut block.description);
            for field in &mut block.fields {
                shorten(&mut field.description);
            }
        }
        for line in [serde_json::to_string(&Head { name, endpoint, root }), serde_json::to_string(&blocks)] {
            text += &line.map_err(|error| error.to_string())?;
            text.push('\n');
        }
    }
    Ok(text)
}

fn load(paths: &[PathBuf]) -> Result<Vec<Compiled>, String> {
    if paths.is_empty() {
        return Ok(Vec::new());
    }
    let text: &'static str = compile_unless_cached(paths)?.leak();
    let mut lines = text.lines();
    let mut all = Vec::new();
    while let (Some(head), Some(blocks)) = (lines.next(), lines.next()) {
        let head = serde_json::from_str(head).map_err(|error| error.to_string())?;
        all.push(Compiled { head, blocks, schema: OnceLock::new() });
    }
    Ok(all)
}

fn compile_unless_cached(paths: &[PathBuf]) -> Result<String, String> {
    let Ok(cache) = Cache::of(paths) else { return compile(paths) };
    if let Some(text) = cache.read() {
        return Ok(text);
    }

    let text = compile(paths)?;
    // A file may have been saved meanwhile.
    if Cache::of(paths).is_ok_and(|now| now == cache)
        && let Err(error) = cache.write(&text)
    {
        tracing::debug!("The CRDs are not cached: {error}");
    }
    Ok(text)
}

fn shorten(description: &mut String) {
    description.truncate(first_sentence(description).len());
}
