//! Says in lines how an object changes, where `objects` has no earlier value to show it against.

use std::collections::BTreeMap;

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

/// Gives a line for each value in which `new` differs from `old`. For one that is withheld it has only the path.
pub fn differences(old: &Json, new: &Json, withheld: Withheld) -> Vec<String> {
    let purpose = if withheld == Withheld::Everything { Purpose::Hiding } else { Purpose::Reading };
    let old = outline(old, purpose);
    let new = outline(new, purpose);
    let mut pairs = BTreeMap::<String, [Option<&Json>; 2]>::new();
    for (side, top) in [&old, &new].into_iter().enumerate() {
        for (path, value) in leaves(top, "") {
            pairs.entry(path).or_default()[side] = Some(value);
        }
    }

    let is_hidden = |[old, new]: [Option<&Json>; 2]| match withheld {
        Withheld::Nothing => false,
        Withheld::Masked => old.is_some_and(has_masked_value) || new.is_none_or(has_masked_value),
        Withheld::Everything => true,
    };
    let line = |(path, pair): (String, [Option<&Json>; 2])| match pair {
        [old, new] if old == new => None,
        // An item that comes or goes has its own line.
        [None, _] | [_, None] if path.ends_with(ORDER) => None,
        _ if path.ends_with(ORDER) => Some(format!("~ {path}")),
        [Some(_), Some(new)] if withheld == Withheld::Masked && is_hidden(pair) && !has_masked_value(new) => {
            Some(format!("~ {path}: (hidden) -> {new}"))
        }
        [Some(_), Some(_)] if is_hidden(pair) => Some(format!("~ {path} (hidden)")),
        [None, _] if is_hidden(pair) => Some(format!("+ {path} (hidden)")),
        [_, None] if is_hidden(pair) => Some(format!("- {path} (hidden)")),
        [Some(old), Some(new)] => Some(format!("~ {path}: {}", change(old, new))),
        [None, new] => Some(format!("+ {path}: {}", new?)),
        [old, None] => Some(format!("- {path}: {}", old?)),
    };
    pairs.into_iter().filter_map(line).collect()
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
