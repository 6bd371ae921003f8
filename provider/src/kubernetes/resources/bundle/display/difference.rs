//! Says in lines how an object changes, where `objects` has no earlier value to show it against.

use std::collections::{BTreeMap, BTreeSet};

use keelson_schema::Json;

use super::outline::{ORDER, Purpose, outline};
use super::partial::{has_masked_value, leaves};
use crate::common::json::list;

/// Which values the lines leave out.
#[derive(Clone, Copy, PartialEq)]
pub enum Withheld {
    Nothing,
    /// The fields with a masked value, and those that go: nothing says where their values came from.
    Masked,
    Everything,
}

/// The fields of an outline, by their paths.
struct Fields<'a>(BTreeMap<String, &'a Json>);

/// Gives a line for each value in which `new` differs from `old`. For one that is withheld it has only the path.
pub fn differences(old: &Json, new: &Json, withheld: Withheld) -> Vec<String> {
    let purpose = if withheld == Withheld::Everything { Purpose::Hiding } else { Purpose::Reading };
    let old = outline(old, purpose);
    let new = outline(new, purpose);
    let before = Fields::of(&old);
    let after = Fields::of(&new);

    let line = |path: &String| match (before.0.get(path), after.0.get(path)) {
        (Some(old), Some(new)) => (old != new).then(|| changed(path, old, new, withheld)),
        // An item that comes or goes has its own line, and so has a field of a block that was or becomes empty.
        _ if path.ends_with(ORDER) => None,
        (None, Some(new)) if new.is_object() && before.has_fields_in(path) => None,
        (Some(old), None) if old.is_object() && after.has_fields_in(path) => None,
        (None, Some(new)) if withheld.hides(new) => Some(format!("+ {path} (hidden)")),
        (None, Some(new)) => Some(format!("+ {path}: {new}")),
        (Some(old), None) if withheld == Withheld::Nothing => Some(format!("- {path}: {old}")),
        (_, None) => Some(format!("- {} (hidden)", after.outermost_missing_item(path).unwrap_or(path))),
    };
    let paths: BTreeSet<_> = before.0.keys().chain(after.0.keys()).collect();
    let mut lines: Vec<_> = paths.into_iter().filter_map(line).collect();
    lines.dedup();
    lines
}

impl Withheld {
    fn hides(self, value: &Json) -> bool {
        self == Withheld::Everything || (self == Withheld::Masked && has_masked_value(value))
    }
}

impl<'a> Fields<'a> {
    fn of(outline: &'a Json) -> Self {
        Fields(leaves(outline, "").into_iter().collect())
    }

    fn has_fields_in(&self, outer: &str) -> bool {
        let has_one_from =
            |start: String| self.0.range(start.clone()..).next().is_some_and(|(path, _)| path.starts_with(&start));
        has_one_from(format!("{outer}.")) || has_one_from(format!("{outer}["))
    }

    /// Gives the path of the outermost item on the way to `path` that is not there at all.
    fn outermost_missing_item<'p>(&self, path: &'p str) -> Option<&'p str> {
        let mut items = path.match_indices("].").map(|(bracket, _)| &path[..=bracket]);
        items.find(|item| !self.0.contains_key(*item) && !self.has_fields_in(item))
    }
}

/// Gives the line of a field that has another value.
fn changed(path: &str, old: &Json, new: &Json, withheld: Withheld) -> String {
    if path.ends_with(ORDER) {
        format!("~ {path}")
    } else if withheld.hides(new) {
        format!("~ {path} (hidden)")
    } else if withheld.hides(old) {
        format!("~ {path}: (hidden) -> {new}")
    } else {
        format!("~ {path}: {}", change(old, new))
    }
}

/// Writes a changed value. Of two lists, such as the lines of a text, it leaves out how they both start and end.
fn change(old: &Json, new: &Json) -> String {
    if !old.is_array() || !new.is_array() {
        return format!("{old} -> {new}");
    }
    let old = list(old);
    let new = list(new);
    let start = old.iter().zip(new).take_while(|(old, new)| old == new).count();
    let old = &old[start..];
    let new = &new[start..];
    let end = old.iter().rev().zip(new.iter().rev()).take_while(|(old, new)| old == new).count();
    let middle = |all: &[Json]| Json::from(&all[..all.len() - end]);
    let position = if start + end == 0 { String::new() } else { format!("from item {}, ", start + 1) };
    format!("{position}{} -> {}", middle(old), middle(new))
}

#[test]
fn each_changed_value_has_a_line_and_a_hidden_one_only_its_path() {
    use serde_json::json;
    let old = json!({ "spec": { "replicas": 9, "args": ["a", "canary", "c"], "paused": true, "same": 1 } });
    let new = json!({ "spec": { "replicas": 1, "args": ["a", "b", "c"], "mode": "on", "same": 1 } });
    let shown = [
        r#"~ spec.args: from item 2, ["canary"] -> ["b"]"#,
        r#"+ spec.mode: "on""#,
        "- spec.paused: true",
        "~ spec.replicas: 9 -> 1",
    ];
    assert_eq!(differences(&old, &new, Withheld::Nothing), shown);
    let hidden = ["~ spec.args (hidden)", "+ spec.mode (hidden)", "- spec.paused (hidden)", "~ spec.replicas (hidden)"];
    assert_eq!(differences(&old, &new, Withheld::Everything), hidden);
}

#[test]
fn an_empty_block_has_a_line_unless_its_fields_have() {
    use serde_json::json;
    let old = json!({ "spec": { "podSelector": {}, "limits": {}, "selector": { "app": "web" } } });
    let new = json!({ "spec": { "namespaceSelector": {}, "limits": { "cpu": 1 }, "selector": {} } });
    let shown = [
        "+ spec.limits.cpu: 1",
        "+ spec.namespaceSelector: {}",
        "- spec.podSelector: {}",
        r#"- spec.selector.app: "web""#,
    ];
    assert_eq!(differences(&old, &new, Withheld::Nothing), shown);
}

#[test]
fn a_hidden_item_that_goes_has_one_line() {
    use serde_json::json;
    let metrics = json!({ "name": "metrics", "image": "exporter", "env": [{ "name": "PORT", "value": "9121" }] });
    let old = json!({ "containers": [{ "name": "db", "image": "db", "tty": true }, metrics] });
    let new = json!({ "containers": [{ "name": "db", "image": "db" }] });
    let hidden = ["- containers[db].tty (hidden)", "- containers[metrics] (hidden)"];
    assert_eq!(differences(&old, &new, Withheld::Masked), hidden);
    assert_eq!(differences(&old, &new, Withheld::Everything), hidden);
}
