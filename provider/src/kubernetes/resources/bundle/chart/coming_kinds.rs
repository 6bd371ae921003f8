//! The kinds that a cluster will serve by the time that a chart's objects are written. A chart is told of them, so that it
//! renders the same in a plan as in its apply.

use std::collections::BTreeSet;

use keelson_schema::Json;
use serde_json::json;

use crate::common::json::items;
use crate::kubernetes::client::group;
use crate::kubernetes::resources::bundle::source::{DefinedKind, defined_kinds};
use crate::kubernetes::session::Session;

#[derive(Clone, Default, PartialEq)]
pub struct ComingKinds(BTreeSet<DefinedKind>);

impl ComingKinds {
    /// Gives the kinds of the CRDs that this run's bundles have planned, and of those among `objects`.
    pub fn with<'a>(session: &Session, objects: impl IntoIterator<Item = &'a Json>) -> ComingKinds {
        let mut kinds = session.notes().by_type.get::<ComingKinds>().cloned().unwrap_or_default();
        kinds.0.extend(objects.into_iter().flat_map(defined_by));
        kinds
    }

    /// Notes that this run plans the CRDs among `objects`.
    pub fn note<'a>(session: &Session, objects: impl IntoIterator<Item = &'a Json>) {
        let kinds: Vec<_> = objects.into_iter().flat_map(defined_by).collect();
        session.notes().by_type.get_or_insert_default::<ComingKinds>().0.extend(kinds);
    }

    /// Adds their groups and versions to the cluster's list of groups.
    pub fn add_groups(&self, list: &mut Json) {
        let Some(groups) = list.get_mut("groups").and_then(Json::as_array_mut) else { return };
        for api_version in self.0.iter().map(|kind| &kind.api_version) {
            let version = json!({ "groupVersion": api_version, "version": api_version.rsplit('/').next() });
            let known = groups.iter_mut().find(|known| known["name"] == group(api_version));
            match known.and_then(|known| known.get_mut("versions")?.as_array_mut()) {
                Some(versions) if versions.contains(&version) => {}
                Some(versions) => versions.push(version),
                None => groups
                    .push(json!({ "name": group(api_version), "versions": [version], "preferredVersion": version })),
            }
        }
    }

    /// Gives the cluster's list of a version's resources with these kinds. `None` if none is of that version.
    pub fn with_resources(&self, api_version: &str, list: &Json) -> Option<Json> {
        let kinds: Vec<_> = self.0.iter().filter(|kind| kind.api_version == api_version).collect();
        if kinds.is_empty() {
            return None;
        }
        let mut resources: Vec<_> = items(&list["resources"]).cloned().collect();
        for DefinedKind { kind, plural, is_namespaced, .. } in kinds {
            if !resources.iter().any(|known| known["name"] == *plural) {
                resources.push(
                    json!({ "name": plural, "kind": kind, "namespaced": is_namespaced, "verbs": ["get", "list"] }),
                );
            }
        }
        Some(
            json!({ "kind": "APIResourceList", "apiVersion": "v1", "groupVersion": api_version, "resources": resources }),
        )
    }
}

fn defined_by(object: &Json) -> impl Iterator<Item = DefinedKind> {
    defined_kinds(object).into_iter().map(|(kind, _)| kind)
}
