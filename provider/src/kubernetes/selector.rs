//! Label and field selectors.

use keelson_schema::{Diagnostic, Json, Path, Value};

use crate::json::{items, text};

/// The query for the attributes `label_selector` and `field_selector`.
pub fn selectors(state: &Value) -> Vec<(&'static str, &str)> {
    let all = [("labelSelector", "label_selector"), ("fieldSelector", "field_selector")];
    all.into_iter().filter_map(|(key, name)| Some((key, state.get(name).as_text()?))).collect()
}

pub fn field_selector(field: &str, value: &str) -> String {
    format!("{field}={}", value.replace('\\', r"\\").replace(',', r"\,").replace('=', r"\="))
}

pub fn label_selector(selector: &Json) -> String {
    let labels = selector.get("matchLabels").unwrap_or(selector).as_object().into_iter().flatten();
    let labels = labels.filter_map(|(key, value)| Some(format!("{key}={}", value.as_str()?)));
    let expressions = items(&selector["matchExpressions"]).map(|expression| {
        let (key, values) =
            (text(&expression["key"]), items(&expression["values"]).map(text).collect::<Vec<_>>().join(","));
        match text(&expression["operator"]) {
            "Exists" => key.to_owned(),
            "DoesNotExist" => format!("!{key}"),
            operator => format!("{key} {} ({values})", operator.to_lowercase()),
        }
    });
    labels.chain(expressions).collect::<Vec<_>>().join(",")
}

/// A label selector has no escapes, so a label that no object can have would be read as more conditions.
pub fn check_labels(labels: &Value, path: &Path) -> Result<(), Diagnostic> {
    let is_plain = |text: &str| text.chars().all(|c| c.is_ascii_alphanumeric() || "-_./".contains(c));
    let mut all = labels.as_map().into_iter().flatten();
    let odd = all.find(|(key, value)| !is_plain(key) || !value.as_str().is_none_or(is_plain));
    odd.map_or(Ok(()), |(key, _)| {
        let detail = format!("The label {key:?} and its value may hold only letters, digits, `-`, `_`, `.` and `/`.");
        Err(Diagnostic::error("Invalid label", detail).at(path.key(key)))
    })
}
