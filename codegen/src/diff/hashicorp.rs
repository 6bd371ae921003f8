//! Compares our GKE attributes with those that hashicorp/google lists in its `_meta.yaml` files.

use std::path::Path;

use keelson_model::attribute_name;
use keelson_yaml as yaml;
use serde::Deserialize;

use crate::{Error, Project, ProviderModel};

#[derive(Deserialize)]
struct Metadata {
    resource: String,
    api_version: String,
    fields: Vec<Listed>,
}

/// One attribute, by dotted paths. It has no `field` if that follows from the API's.
#[derive(Deserialize)]
struct Listed {
    field: Option<String>,
    #[serde(default)]
    api_field: String,
}

/// The attributes in the file that Keelson lacks, each after its resource's name. A missing block stands for all in it.
pub fn lacking(project: &Project, path: &Path) -> Result<Vec<String>, Error> {
    let malformed = |problem: String| Error::Input { path: path.to_owned(), problem };
    let text = yaml::read_text(path).map_err(Error::file("read", path))?;
    let documents = yaml::documents(&text).map_err(|error| malformed(error.to_string()))?;
    let json = documents.first().map(yaml::Tree::to_json).unwrap_or_default();
    let Metadata { resource, api_version, fields } = Metadata::deserialize(json)
        .map_err(|error| malformed(format!("it is no _meta.yaml file of hashicorp/google: {error}")))?;

    let provider = if api_version == "v1" { "google" } else { "google-beta" };
    let model = project.google.iter().find(|product| product.name == provider).map(|product| &product.model);
    let Some((model, ours)) = model.and_then(|model| Some((model, model.resource(&resource)?))) else {
        return Ok(vec![resource]);
    };
    let missing = fields.iter().filter_map(|listed| first_missing(model, &ours.block, &listed.names()));
    Ok(missing.map(|path| format!("{resource}.{path}")).collect())
}

impl Listed {
    fn names(&self) -> Vec<String> {
        match &self.field {
            Some(path) => path.split('.').map(str::to_owned).collect(),
            None => self.api_field.split('.').map(attribute_name).collect(),
        }
    }
}

/// The path up to the first name that its block lacks.
fn first_missing(model: &ProviderModel, root: &str, names: &[String]) -> Option<String> {
    let mut block = model.block(root);
    for (depth, name) in names.iter().enumerate() {
        let Some(field) = block.field(name) else { return Some(names[..=depth].join(".")) };
        block = model.block(&field.nested()?.block);
    }
    None
}
