//! Label and field selectors.

use std::collections::BTreeMap;

use k8s_openapi::apimachinery::pkg::apis::meta::v1::LabelSelector;
use keelson_schema::{Diagnostic, Json, Path, Value};
use kube::core::Selector;
use serde::Deserialize;

/// The query for the attributes `label_selector` and `field_selector`.
pub fn selectors(state: &Value) -> Vec<(&'static str, &str)> {
    let all = [("labelSelector", "label_selector"), ("fieldSelector", "field_selector")];
    all.into_iter().filter_map(|(key, name)| Some((key, state.get(name).as_text()?))).collect()
}

pub fn field_selector(field: &str, value: &str) -> String {
    format!("{field}={}", value.replace('\\', r"\\").replace(',', r"\,").replace('=', r"\="))
}

/// The query for a workload's selector, which in a Service or a ReplicationController is a plain map. Empty if it is
/// malformed.
pub fn label_selector(selector: &Json) -> String {
    let plain = BTreeMap::<String, String>::deserialize(selector).ok().map(Selector::from_iter);
    let parsed = plain.or_else(|| Selector::try_from(LabelSelector::deserialize(selector).ok()?).ok());
    parsed.unwrap_or_default().to_string()
}

/// Refuses a label that no object can have. A label selector has no escapes, so it would be read as more conditions.
pub fn check_labels(labels: &Value, path: &Path) -> Result<(), Diagnostic> {
    let is_plain = |text: &str| text.chars().all(|c| c.is_ascii_alphanumeric() || "-_./".contains(c));
    let mut all = labels.as_map().into_iter().flatten();
    let odd = all.find(|(key, value)| !is_plain(key) || !value.as_str().is_none_or(is_plain));
    let Some((key, _)) = odd else { return Ok(()) };

    let detail = format!("The label {key:?} and its value may hold only letters, digits, `-`, `_`, `.` and `/`.");
    Err(Diagnostic::error("Invalid label", detail).at(path.key(key)))
}

/// The syntax is that of Kubernetes' page on labels and selectors.
#[test]
fn both_forms_of_selector_become_a_query() {
    let expression = serde_json::json!({ "key": "tier", "operator": "NotIn", "values": ["a", "b"] });
    let full = serde_json::json!({ "matchLabels": { "app": "web" }, "matchExpressions": [expression] });
    assert_eq!(label_selector(&full), "app=web,tier notin (a,b)");
    assert_eq!([label_selector(&full["matchLabels"]), label_selector(&Json::Null)], ["app=web", ""]);
}
