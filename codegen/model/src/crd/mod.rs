//! Loads CustomResourceDefinitions, and makes a model of each version that they serve.

mod document;
mod names;
#[cfg(test)]
mod tests;
mod types;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use heck::ToSnakeCase;

use self::document::{Definition, Scope};
use self::types::Types;
use crate::kubernetes::Endpoint;
use crate::{Error, Model, Overrides, files};

const EXTENSIONS: [&str; 3] = ["yaml", "yml", "json"];

/// Lists the files that [`load`] reads for a path.
pub fn files(path: &Path) -> Result<Vec<PathBuf>, Error> {
    files::below(path, &EXTENSIONS)
}

/// Whether a folder has anything for [`load`] to read, or to fail on.
pub fn has_files(folder: &Path) -> bool {
    !files(folder).is_ok_and(|all| all.is_empty())
}

/// Each model has one resource, whose block lacks `metadata`. Its fields leave the names in `taken` free.
pub fn load(paths: &[PathBuf], taken: &[&str]) -> Result<Vec<Model<Endpoint>>, Error> {
    let mut definitions: Vec<Definition> = Vec::new();
    for path in paths {
        let before = definitions.len();
        for file in files(path)? {
            let text = keelson_yaml::read_text(&file).map_err(Error::reading(&file))?;
            definitions.extend(document::read(&file, &text)?);
        }
        if definitions.len() == before {
            let problem = "it holds no CustomResourceDefinition".to_owned();
            return Err(Error::Definition { place: path.display().to_string(), problem });
        }
    }
    let mut models = Vec::new();
    let mut seen = BTreeMap::new();
    for definition in &definitions {
        let spec = &definition.spec;
        for version in spec.versions.iter().filter(|version| version.served) {
            let group = spec.group.to_lowercase().replace(['.', '-'], "_");
            let name =
                format!("kubernetes_{group}_{}_{}", spec.names.kind.to_snake_case(), version.name.replace('-', "_"));
            let mistake = |problem| Error::Definition { place: definition.place.clone(), problem };
            match seen.insert(name.clone(), definition) {
                Some(first) if first.spec == *spec => continue,
                Some(first) => return Err(mistake(format!("{name} is defined differently at {}", first.place))),
                None => {}
            }
            let endpoint = Endpoint {
                api_version: format!("{}/{}", spec.group, version.name),
                kind: spec.names.kind.clone(),
                plural: spec.names.plural.clone(),
                namespaced: spec.scope == Scope::Namespaced,
                versions: Vec::new(),
            };
            let declaration =
                serde_json::json!({ "resources": { &name: { "type": types::ROOT, "identity_version": 1 } } });
            let overrides = Overrides::parse([(definition.place.clone(), declaration.to_string())])?;
            let built = crate::build(&Types::new(endpoint, version, taken), &overrides);
            models.push(built.map_err(|_| mistake(format!("{name:?} cannot be the name of a resource type")))?);
        }
    }
    Ok(models)
}
