//! Looks up what the overrides declare about a kind.

use generated::kubernetes::{Data, Readiness, TRAITS, Traits, Wave};
use keelson_schema::Json;

use crate::common::json::text;
use crate::kubernetes::client::group;

/// The groups of Kubernetes' own that have a dot in their name and no declared kind.
const GROUPS_WITHOUT_KINDS: [&str; 2] = ["internal.apiserver.k8s.io", "storagemigration.k8s.io"];

/// What is assumed of every custom resource.
const CUSTOM: Traits = Traits {
    group: "",
    kind: "",
    plural: "",
    api_version: "",
    namespaced: true,
    data: Data::Unknown,
    secret_fields: &[],
    wave: Wave::CustomResources,
    readiness: Readiness::Conditions,
    pod_template: None,
    shared_entries: None,
    rules: &[],
    is_transient: false,
    made_by_cluster: &[],
};

/// Gives what is true of a kind, in whichever version.
pub fn traits_of(group: &str, kind: &str) -> Traits {
    if !is_built_in_group(group) {
        return CUSTOM;
    }
    // Old clusters serve some kinds in another group, such as `extensions`.
    let declared = declared(group, kind).or_else(|| TRAITS.iter().find(|traits| traits.kind == kind));
    declared.copied().unwrap_or_else(|| {
        // A kind that is newer than the specs, or not stable yet, is written with the rest of its group.
        let sibling = TRAITS.iter().find(|traits| traits.group == group);
        Traits { data: Data::None, wave: sibling.map_or(Wave::Configuration, |traits| traits.wave), ..CUSTOM }
    })
}

/// Gives what is true of the kind that an object names.
pub fn traits_of_object(object: &Json) -> Traits {
    traits_of(group(text(&object["apiVersion"])), text(&object["kind"]))
}

pub(super) fn declared(group: &str, kind: &str) -> Option<&'static Traits> {
    TRAITS.iter().find(|traits| traits.kind == kind && traits.group == group)
}

/// Whether no CRD can be in this group.
pub(super) fn is_built_in_group(group: &str) -> bool {
    !group.contains('.') || GROUPS_WITHOUT_KINDS.contains(&group) || TRAITS.iter().any(|traits| traits.group == group)
}
