//! What a CRD in a source says of each version of its kind.

use keelson_schema::Json;

use crate::common::json::{items, text};
use crate::kubernetes::kinds::definition::is_definition;

/// One version of a kind that a CRD serves.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct DefinedKind {
    pub api_version: String,
    pub kind: String,
    pub plural: String,
    pub is_namespaced: bool,
}

/// Gives each version that `object` serves, with its schema. There are none unless it is a CRD.
pub fn defined_kinds(object: &Json) -> Vec<(DefinedKind, &Json)> {
    let spec = if is_definition(object) { &object["spec"] } else { &Json::Null };
    let mut kinds = Vec::new();
    for version in items(&spec["versions"]).filter(|version| version["served"] == true) {
        let kind = DefinedKind {
            api_version: format!("{}/{}", text(&spec["group"]), text(&version["name"])),
            kind: text(&spec["names"]["kind"]).to_owned(),
            plural: text(&spec["names"]["plural"]).to_owned(),
            is_namespaced: spec["scope"] != "Cluster",
        };
        kinds.push((kind, &version["schema"]["openAPIV3Schema"]));
    }
    kinds
}
