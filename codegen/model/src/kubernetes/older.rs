//! The OpenAPI 2 definitions of older releases: which versions a kind has had, and which fields came later.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::{Definition, Endpoint, GroupVersionKind, Kubernetes, short_name};
use crate::Error;
use crate::api::Property;

#[derive(Deserialize)]
pub(super) struct Document {
    info: Info,
    definitions: BTreeMap<String, Box<RawValue>>,
}

#[derive(Deserialize)]
struct Info {
    version: String,
}

pub(super) struct Release {
    minor: u32,
    types: BTreeMap<String, Outline>,
}

#[derive(Deserialize)]
struct Outline {
    #[serde(default)]
    properties: BTreeMap<String, IgnoredAny>,
    #[serde(default, rename = "x-kubernetes-group-version-kind")]
    kinds: Vec<GroupVersionKind>,
}

impl Kubernetes {
    /// Types that are gone from the current spec are taken from the last release that had them.
    pub(super) fn add_older(&mut self, documents: Vec<(PathBuf, Document)>) -> Result<(), Error> {
        let mut dated = Vec::new();
        for (path, document) in documents {
            let minor: Option<u32> = document.info.version.split('.').nth(1).and_then(|minor| minor.parse().ok());
            let problem = format!("{:?} is not a version such as v1.17.5", document.info.version);
            dated.push((minor.ok_or_else(|| Error::Spec { path: path.clone(), problem })?, path, document.definitions));
        }
        dated.sort_by_key(|(minor, ..)| std::cmp::Reverse(*minor));
        let current: Vec<_> = self.endpoints.values().cloned().collect();
        for (minor, path, definitions) in dated {
            let mut types = BTreeMap::new();
            for (name, json) in definitions {
                let malformed = |error| Error::Spec { path: path.clone(), problem: format!("{name}: {error}") };
                let outline: Outline = serde_json::from_str(json.get()).map_err(malformed)?;
                let name = short_name(&name).to_owned();
                if !self.definitions.contains_key(&name) {
                    self.endpoints.extend(outline.endpoint(&current).map(|endpoint| (name.clone(), endpoint)));
                    self.definitions.insert(
                        name.clone(),
                        Definition { path: path.clone(), json, disputed_by: None, is_retired: true },
                    );
                }
                types.insert(name, outline);
            }
            self.older.push(Release { minor, types });
        }
        Ok(())
    }

    /// Notes which of a type's properties an older release lacked.
    pub(super) fn date(&self, type_name: &str, properties: &mut [Property]) {
        for property in properties {
            let lacks = |release: &&Release| {
                release.types.get(type_name).is_some_and(|outline| !outline.properties.contains_key(&property.name))
            };
            property.since = self.older.iter().find(lacks).map_or(0, |release| release.minor + 1);
        }
    }
}

impl Outline {
    /// `None` unless this is an earlier version of a kind that is still served.
    fn endpoint(&self, current: &[Endpoint]) -> Option<Endpoint> {
        let [named] = &self.kinds[..] else { return None };
        // Kinds began in `extensions` before they had a group of their own.
        let is_heir =
            |heir: &&Endpoint| heir.kind == named.kind && [heir.group(), "extensions"].contains(&named.group.as_str());
        Some(Endpoint { api_version: named.api_version(), ..current.iter().find(is_heir)?.clone() })
    }
}
