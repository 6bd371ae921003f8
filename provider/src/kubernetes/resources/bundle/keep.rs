//! The marks with which an object asks not to be deleted, in the words of the tools that install YAML.

use keelson_schema::Json;

use crate::common::json::text;

/// Each key, with a value that it may have among others.
const MARKS: [(&str, &str); 6] = [
    ("helm.sh/resource-policy", "keep"),
    ("cli-utils.sigs.k8s.io/on-remove", "keep"),
    ("client.lifecycle.config.k8s.io/deletion", "detach"),
    ("kustomize.toolkit.fluxcd.io/prune", "disabled"),
    ("argocd.argoproj.io/sync-options", "Prune=false"),
    ("argocd.argoproj.io/sync-options", "Delete=false"),
];

/// Gives the mark that the object with this metadata has, in words. Flux also takes its own as a label.
pub fn keep_mark(metadata: &Json) -> Option<String> {
    let is_there = |(key, value): &&(&str, &str)| {
        let mut written = ["annotations", "labels"].into_iter().flat_map(|map| text(&metadata[map][key]).split(','));
        written.any(|each| each.trim().eq_ignore_ascii_case(value))
    };
    MARKS.iter().find(is_there).map(|(key, value)| format!("{key}: {value}"))
}

pub fn asks_to_stay(metadata: &Json) -> bool {
    keep_mark(metadata).is_some()
}

/// The spellings are those of each tool's documentation.
#[test]
fn a_mark_counts_as_a_label_and_among_other_options() {
    use serde_json::json;
    let options = |value| asks_to_stay(&json!({ "annotations": { "argocd.argoproj.io/sync-options": value } }));
    assert_eq!(["Replace=true, Delete=false", "Prune=false", "PruneLast=true"].map(options), [true, true, false]);
    for (key, value) in
        [("cli-utils.sigs.k8s.io/on-remove", "keep"), ("client.lifecycle.config.k8s.io/deletion", "detach")]
    {
        assert!(asks_to_stay(&json!({ "annotations": { key: value } })), "{key}");
    }
    let label = |value| asks_to_stay(&json!({ "labels": { "kustomize.toolkit.fluxcd.io/prune": value } }));
    assert_eq!(["disabled", "enabled"].map(label), [true, false]);
}
