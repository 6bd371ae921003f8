//! The definitions of older releases: which versions a kind has had, and which fields came later or have gone.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{Definition, Endpoint, GroupVersionKind, Kubernetes, minor, short_name};
use crate::api::Property;
use crate::{Error, openapi};

#[derive(Deserialize)]
pub(super) struct Document {
    info: Info,
    definitions: BTreeMap<String, Box<RawValue>>,
    /// Resources were generated from it, so configurations may have any of its fields.
    #[serde(default, rename = "x-keelson-served")]
    was_served: bool,
}

#[derive(Deserialize)]
struct Info {
    version: String,
}

pub(super) struct Release {
    pub minor: u32,
    pub was_served: bool,
    pub types: BTreeMap<String, Outline>,
}

#[derive(Deserialize)]
pub(super) struct Outline {
    #[serde(default)]
    pub properties: BTreeMap<String, Box<RawValue>>,
    #[serde(default)]
    required: Vec<String>,
    #[serde(default, rename = "x-kubernetes-group-version-kind")]
    kinds: Vec<GroupVersionKind>,
}

impl Kubernetes {
    /// Types that are gone from the current spec are taken from the last release that had them.
    pub(super) fn add_older(&mut self, documents: Vec<(PathBuf, Document)>) -> Result<(), Error> {
        let mut dated = Vec::new();
        for (path, document) in documents {
            let minor = minor(&document.info.version);
            let problem = format!("{:?} is not a version such as v1.17.5", document.info.version);
            dated.push((minor.ok_or_else(|| Error::Spec { path: path.clone(), problem })?, path, document));
        }
        dated.sort_by_key(|(minor, ..)| std::cmp::Reverse(*minor));
        let current: Vec<_> = self.endpoints.values().cloned().collect();
        for (minor, path, Document { definitions, was_served, .. }) in dated {
            let mut types = BTreeMap::new();
            for (name, json) in definitions {
                let malformed = |error| Error::Spec { path: path.clone(), problem: format!("{name}: {error}") };
                let outline: Outline = serde_json::from_str(json.get()).map_err(malformed)?;
                let name = short_name(&name).to_owned();
                if !self.definitions.contains_key(&name) {
                    if let Some(endpoint) = outline.endpoint(&current) {
                        self.endpoints.insert(name.clone(), endpoint);
                    }
                    self.definitions.insert(
                        name.clone(),
                        Definition { path: path.clone(), json, disputed_by: None, is_retired: true },
                    );
                }
                types.insert(name, outline);
            }
            self.older.push(Release { minor, was_served, types });
        }
        Ok(())
    }

    /// Completes a type so that what was valid for a release that was served stays valid, and dates its properties.
    pub(super) fn add_history(&self, type_name: &str, properties: &mut Vec<Property>) -> Result<(), Error> {
        let mut successor = self.minor;
        for release in self.older.iter().filter(|release| release.was_served) {
            let removed_in = std::mem::replace(&mut successor, release.minor);
            let Some(outline) = release.types.get(type_name) else { continue };
            for property in properties.iter_mut() {
                // Clusters of that release still require it, and newer ones may fill in a default that no spec gives.
                property.required = outline.required.contains(&property.name);
            }
            for (name, json) in &outline.properties {
                if properties.iter().all(|property| property.name != *name) {
                    let malformed =
                        |error| Error::Spec { path: "specs".into(), problem: format!("{type_name}.{name}: {error}") };
                    let schema = serde_json::from_str(json.get()).map_err(malformed)?;
                    properties.push(Property { removed_in, ..openapi::property(name, &schema, false, self)? });
                }
            }
        }
        for property in properties {
            let lacks = |release: &&Release| {
                release.types.get(type_name).is_some_and(|outline| !outline.properties.contains_key(&property.name))
            };
            let mut earlier = self.older.iter().filter(|it| property.removed_in == 0 || it.minor < property.removed_in);
            property.since = earlier.find(lacks).map_or(0, |release| release.minor + 1);
        }
        Ok(())
    }
}

impl Outline {
    /// `None` unless this is an earlier version of a kind that is still served.
    fn endpoint(&self, current: &[Endpoint]) -> Option<Endpoint> {
        let [named] = &self.kinds[..] else { return None };
        // Kinds began in `extensions` before they had a group of their own.
        let is_successor = |successor: &&Endpoint| {
            successor.kind == named.kind && [successor.group(), "extensions"].contains(&named.group.as_str())
        };
        Some(Endpoint { api_version: named.api_version(), ..current.iter().find(is_successor)?.clone() })
    }
}
