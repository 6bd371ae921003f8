//! Says in lines how an object changes, where `objects` has no earlier value to show it against.

use std::collections::{BTreeMap, BTreeSet};

use keelson_schema::{Json, REORDERED};

use super::outline::{ORDER, Purpose, outline_with_names};
use super::partial::{has_masked_value, leaves};
use crate::common::json::{list, text};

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
    let old = outline_with_names(old, purpose);
    let new = outline_with_names(new, purpose);
    let before = Fields::of(&old);
    let after = Fields::of(&new);

    let paths: BTreeSet<_> = before.0.keys().chain(after.0.keys()).collect();
    let mut lines: Vec<_> = paths.into_iter().filter_map(|path| line(path, &before, &after, withheld)).collect();
    lines.dedup();
    lines
}

/// Gives the line of the field at `path`, if it changes. A block that was or becomes empty has none if its fields have.
fn line(path: &str, before: &Fields, after: &Fields, withheld: Withheld) -> Option<String> {
    let old = before.0.get(path);
    let new = after.0.get(path);
    if path.ends_with(ORDER) {
        return is_reordered(old?, new?).then(|| format!("~ {path}"));
    }
    match (old, new) {
        (Some(old), Some(new)) => (old != new).then(|| changed(path, old, new, withheld)),
        (None, Some(new)) if new.is_object() && before.has_more_in(path, after) => None,
        (Some(old), None) if old.is_object() && after.has_more_in(path, before) => None,
        (None, Some(new)) if withheld.hides(new) => Some(format!("+ {path} (hidden)")),
        (None, Some(new)) => Some(format!("+ {path}: {new}")),
        (Some(old), None) if withheld == Withheld::Nothing => Some(format!("- {path}: {old}")),
        (_, None) => Some(format!("- {} (hidden)", after.outermost_missing_item(path).unwrap_or(path))),
    }
}

/// Tells whether the items that stay are in another order. One that comes or goes has its own line.
fn is_reordered(old: &Json, new: &Json) -> bool {
    if !old.is_array() || !new.is_array() {
        return old != new;
    }
    let positions: BTreeMap<_, _> = list(old).iter().map(text).zip(0..).collect();
    // A live list has its items in the places that the source gives them, and a note if their order is another.
    positions.contains_key(REORDERED) || !list(new).iter().filter_map(|name| positions.get(text(name))).is_sorted()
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

    /// Gives the paths of the fields and items within `outer`.
    fn paths_in(&self, outer: &str) -> impl Iterator<Item = &String> {
        [format!("{outer}."), format!("{outer}[")].into_iter().flat_map(|start| {
            let from_start = self.0.range(start.clone()..).map(|(path, _)| path);
            from_start.take_while(move |path| path.starts_with(&start))
        })
    }

    /// Tells whether there is a field within `outer` that `other` lacks.
    fn has_more_in(&self, outer: &str, other: &Fields) -> bool {
        self.paths_in(outer).any(|path| !other.0.contains_key(path))
    }

    /// Gives the path of the outermost item on the way to `path` that is not there at all.
    fn outermost_missing_item<'p>(&self, path: &'p str) -> Option<&'p str> {
        let mut items = path.match_indices("].").map(|(bracket, _)| &path[..=bracket]);
        items.find(|item| !self.0.contains_key(*item) && self.paths_in(item).next().is_none())
    }
}

/// Gives the line of a field that has another value.
fn changed(path: &str, old: &Json, new: &Json, withheld: Withheld) -> String {
    if withheld.hides(new) {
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
fn a_key_with_a_dot_is_no_field_of_an_empty_block() {
    use serde_json::json;
    let old = json!({ "spec": { "log.level": "info" } });
    let new = json!({ "spec": { "log.level": "info", "log": {} } });
    assert_eq!(differences(&old, &new, Withheld::Nothing), ["+ spec.log: {}"]);
    assert_eq!(differences(&new, &old, Withheld::Nothing), ["- spec.log: {}"]);
}

#[test]
fn an_order_has_a_line_where_the_items_that_stay_have_another() {
    use serde_json::json;
    let with = |names: &str| json!({ "init": Vec::from_iter(names.chars().map(|name| json!({ "name": name }))) });
    let cases = [
        ("ab", "ba", true),
        ("ba", "ab", true),
        ("ab", "bac", true),
        ("cab", "cba", true),
        ("ab", "cab", false),
        ("ba", "bac", false),
        ("ba", "a", false),
    ];
    for withheld in [Withheld::Nothing, Withheld::Everything] {
        for (old, new, has_line) in cases {
            let lines = differences(&with(old), &with(new), withheld);
            assert_eq!(lines.contains(&"~ init (order)".to_owned()), has_line, "{old} to {new}: {lines:?}");
        }
    }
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
