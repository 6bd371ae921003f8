//! Tells what a person made from what a controller or a bundle owns, or the cluster makes for itself.

use keelson_schema::{FieldSets, Json};

use crate::common::json::{items, text};
use crate::kubernetes::object::bundle_marks::is_bundled;
use crate::kubernetes::object::managers::is_controller;
use crate::kubernetes::object::{DEFAULT_NAMESPACE, Reference};

/// The labels and annotations with which Kubernetes, its installers and Helm mark their own objects.
const MARKS: [&str; 5] = [
    "addonmanager.kubernetes.io/mode",
    "kube-aggregator.kubernetes.io/automanaged",
    "kubernetes.io/bootstrapping",
    "pv.kubernetes.io/provisioned-by",
    "control-plane.alpha.kubernetes.io/leader",
];

/// Whether putting the object under Terraform would set it against whatever made it.
pub fn is_generated(kind: &Reference, object: &Json) -> bool {
    let metadata = &object["metadata"];
    let writers = FieldSets::all(object).only(|claim| claim.entry["subresource"].is_null());
    let is_only_controllers = writers.is_owned() && writers.claims().all(|claim| is_controller(&claim));
    let is_account = kind.group().is_empty() && kind.kind == "ServiceAccount";
    !metadata["deletionTimestamp"].is_null()
        || items(&metadata["ownerReferences"]).any(|owner| owner["controller"] == true)
        || MARKS.iter().any(|mark| ["labels", "annotations"].iter().any(|map| metadata[map].get(mark).is_some()))
        || (is_only_controllers && !is_account)
        || is_bundled(object)
        || is_known_by_name(kind, object)
}

/// Whether it is one of those that their managers do not give away, least of all on a cluster that records none.
fn is_known_by_name(kind: &Reference, object: &Json) -> bool {
    let namespace = text(&object["metadata"]["namespace"]);
    let name = text(&object["metadata"]["name"]);
    if kind.traits().made_by_cluster.contains(&name) {
        return true;
    }
    match (kind.group(), kind.kind.as_str()) {
        ("" | "events.k8s.io", "Event") => true,
        ("", "ConfigMap") => object["metadata"]["labels"]["owner"] == "helm",
        ("", "Secret") => object["type"] == "helm.sh/release.v1",
        ("", "Service" | "Endpoints") => namespace == DEFAULT_NAMESPACE && name == "kubernetes",
        ("coordination.k8s.io", "Lease") => !object["spec"]["renewTime"].is_null(),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn is_left_out(kind: &str, metadata: Json) -> bool {
        is_generated(&Reference::new("v1", kind, None, None).unwrap(), &json!({ "metadata": metadata }))
    }

    #[test]
    fn only_an_owner_that_controls_it_counts() {
        let owned = |controller| is_left_out("Pod", json!({ "ownerReferences": [{ "controller": controller }] }));
        assert_eq!([true, false].map(owned), [true, false]);
    }

    /// Before 1.24 the token controller is the only manager of an account that has nothing but a name.
    #[test]
    fn an_account_is_a_persons_although_only_a_controller_has_written_to_it() {
        let entry = json!({ "manager": "kube-controller-manager", "fieldsV1": { "f:secrets": {} } });
        let written = |kind| is_left_out(kind, json!({ "name": "a", "managedFields": [entry] }));
        assert_eq!(["ServiceAccount", "Endpoints"].map(written), [false, true]);
    }
}
