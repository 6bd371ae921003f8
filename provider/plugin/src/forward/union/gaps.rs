//! Finds what the joint schema has and one side's lacks.

use keelson_schema::Value;

use super::shape::{Collection, Shape};

/// A value that a configuration could set, and for which one side has no place.
#[derive(Debug)]
pub struct Place<'a> {
    /// Such as `node_pool[blue].node_config.spot`.
    pub path: String,
    pub value: &'a Value,
    /// The name of the outermost item that it is in, such as `blue`.
    pub item: Option<&'a str>,
    pub is_computed: bool,
    is_block: bool,
}

impl Place<'_> {
    /// Whether a configuration with this value sets it, or may.
    pub fn is_given(&self) -> bool {
        if self.is_block { !self.value.is_null_or_zero() } else { !self.value.is_null() }
    }

    /// Whether a state with this value may come from a configuration that sets it. HashiCorp's providers store a zero for
    /// what is not set.
    pub fn is_in_use(&self) -> bool {
        !self.value.is_blank()
    }
}

pub fn in_value<'a>(joint: &Shape, side: &Shape, value: &'a Value) -> Vec<Place<'a>> {
    let mut found = Vec::new();
    visit(joint, side, value, Within { path: "", item: None }, &mut found);
    found
}

/// Where an object is in the whole value.
#[derive(Clone, Copy)]
struct Within<'p, 'a> {
    path: &'p str,
    item: Option<&'a str>,
}

fn visit<'a>(joint: &Shape, side: &Shape, object: &'a Value, within: Within<'_, 'a>, found: &mut Vec<Place<'a>>) {
    if object.as_map().is_none() {
        return;
    }
    for (name, member) in joint.members().filter(|(_, member)| member.is_settable) {
        let path = format!("{}{name}", within.path);
        let value = object.get(name);
        let can_hold = |own: &&Shape| own.is_settable && own.limit.is_none_or(|most| value.as_list().len() <= most);
        match side.member_like(name, member).filter(can_hold) {
            Some(own) => {
                for (label, element) in elements(member, value) {
                    let item = within.item.or(element.get("name").as_text());
                    visit(member, own, element, Within { path: &format!("{path}{label}."), item }, found);
                }
            }
            None => found.push(Place {
                path,
                value,
                item: within.item,
                is_computed: member.is_computed,
                is_block: member.is_block,
            }),
        }
    }
}

/// Gives each element of a value, with what tells it from the others in a path.
fn elements<'a>(shape: &Shape, value: &'a Value) -> Vec<(String, &'a Value)> {
    match (shape.collection, value) {
        (Collection::Single, _) => vec![(String::new(), value)],
        (Collection::Map, Value::Map(entries)) => {
            entries.iter().map(|(key, entry)| (format!("[{key}]"), entry)).collect()
        }
        (_, Value::List(items)) => {
            let label = |position: usize, item: &Value| match item.get("name").as_text() {
                _ if shape.limit == Some(1) => String::new(),
                Some(name) => format!("[{name}]"),
                None => format!("[{position}]"),
            };
            items.iter().enumerate().map(|(position, item)| (label(position, item), item)).collect()
        }
        _ => Vec::new(),
    }
}

/// Names the outermost members that `side` lacks, or cannot set.
pub fn in_schema(joint: &Shape, side: &Shape) -> Vec<String> {
    let mut found = Vec::new();
    for (name, member) in joint.members() {
        match side.member_like(name, member).filter(|own| own.is_settable || !member.is_settable) {
            Some(own) => found.extend(in_schema(member, own).into_iter().map(|inner| format!("{name}.{inner}"))),
            None => found.push(name.clone()),
        }
    }
    found
}
