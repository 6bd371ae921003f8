//! Loads the CRDs in `keelson-crds/`, and those that `KEELSON_CRDS` names, as resource types.

use std::path::PathBuf;
use std::sync::{LazyLock, OnceLock};

use generated::kubernetes::RESOURCES;
use keelson_model::kubernetes::Endpoint;
use keelson_model::{self as model, Model, first_sentence};
use keelson_schema::{Diagnostic, Resource};
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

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
#[derive(Serialize, Deserialize)]
pub struct Compiled {
    name: String,
    endpoint: Endpoint,
    root: String,
    /// They stay text until they are needed, since most processes are asked about few types.
    blocks: Box<RawValue>,
    #[serde(skip)]
    schema: OnceLock<Resource>,
}

impl Compiled {
    fn custom(&'static self) -> Custom {
        Custom { names: Box::leak(Box::new([self.name.as_str()])), endpoint: &self.endpoint, compiled: self }
    }

    pub fn schema(&self) -> &Resource {
        self.schema.get_or_init(|| {
            // This very program has written the text.
            let blocks = serde_json::from_str(self.blocks.get()).unwrap_or_default();
            descriptor::resource(blocks, &self.root, self.endpoint.namespaced)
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

pub fn compile(paths: &[PathBuf]) -> Result<Vec<Compiled>, String> {
    let mut all = Vec::new();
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
        let blocks = to_raw_value(&blocks).map_err(|error| error.to_string())?;
        all.push(Compiled { name, endpoint, root, blocks, schema: OnceLock::new() });
    }
    Ok(all)
}

fn load(paths: &[PathBuf]) -> Result<Vec<Compiled>, String> {
    if paths.is_empty() {
        return Ok(Vec::new());
    }
    let Ok(cache) = Cache::of(paths) else { return compile(paths) };
    if let Some(all) = cache.read().ok().and_then(|text| serde_json::from_str(&text).ok()) {
        return Ok(all);
    }

    let all = compile(paths)?;
    // A file may have been saved meanwhile.
    if Cache::of(paths).is_ok_and(|now| now == cache)
        && let Err(error) = serde_json::to_string(&all).map_err(Into::into).and_then(|text| cache.write(&text))
    {
        tracing::debug!("The CRDs are not cached: {error}");
    }
    Ok(all)
}

fn shorten(description: &mut String) {
    description.truncate(first_sentence(description).len());
}
