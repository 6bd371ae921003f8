//! Writes a plan into an API object: what the plan changes, and nothing else.

use std::borrow::Cow;
use std::collections::HashSet;

use crate::descriptor::layout::{Entries, Layout};
use crate::list::items::interleave;
use crate::list::pairing::{Likeness, invert};
use crate::origins::Node;
use crate::value::NULL;
use crate::{Block, Field, Json, JsonMap, Nested, Origins, Removal, Shape, Unset, Usage, Value, Wire, Zero, flatten};

/// Builds the API object for a planned state that has no past.
pub fn expand(block: &Block, planned: &Value, origins: &Origins) -> JsonMap {
    let mut object = JsonMap::new();
    merge(block, &NULL, planned, origins, &mut object);
    object
}

/// Does what [`expand`] does, without what the server filled in. Server-side apply would claim that.
pub fn expand_configured(block: &Block, state: &Value, origins: &Origins) -> JsonMap {
    if origins.applied {
        expand(block, &configured(block, state, &origins.root), origins)
    } else {
        expand(block, state, origins)
    }
}

/// Builds the API object as far as `state` has it, with read-only fields such as `status`. The result is for reading,
/// not for sending. It lacks what is unknown, and each zero that the server would not show.
pub fn expand_with_outputs(block: &Block, state: &Value) -> JsonMap {
    let mut object = JsonMap::new();
    for field in block.fields.iter().filter(|field| field.wire != Wire::Local) {
        let value = field.effective_value(state);
        if value.is_zero() && field.zero != Zero::Kept && field.omitted_as.is_none() {
            continue;
        }

        let json = match field.shape {
            Shape::Nested(nested) => blocks_with_outputs(nested, value),
            shape => shape.expand(value),
        };
        if json.is_some() {
            field.store(&mut object, json);
        }
    }
    object
}

fn blocks_with_outputs(nested: Nested, value: &Value) -> Option<Json> {
    let mut items = Vec::new();
    for item in nested.items(value) {
        if *item != Value::Unknown && !nested.block.is_note(item) {
            items.push(Json::Object(expand_with_outputs(nested.block, item)));
        }
    }

    if nested.nesting.is_repeated() && !items.is_empty() { Some(Json::Array(items)) } else { items.into_iter().next() }
}

fn configured(block: &Block, state: &Value, node: &Node) -> Value {
    Value::object(block.fields.iter().map(|field| {
        let value = state.get(field.name);
        let node = node.child(field.name);
        let kept = match (field.shape, value) {
            (Shape::Nested(nested), Value::List(items)) => {
                let each = |(position, item)| configured(nested.block, item, nested.item_node(node, position));
                Value::List(items.iter().enumerate().map(each).collect())
            }
            _ if node.is_configured() || node.has_drift() || !field.is_computed() || field.unset == Unset::Sends => {
                value.clone()
            }
            _ => Value::Null,
        };
        (field.name, kept)
    }))
}

/// Makes the changes from `prior` to `planned` in `live`. Whatever else is there stays, so a value
/// that others added, or that `ignore_changes` covers, is not overwritten.
pub fn merge(block: &Block, prior: &Value, planned: &Value, origins: &Origins, live: &mut JsonMap) {
    object(block, prior, planned, &origins.root, live);
}

fn object(block: &Block, prior: &Value, planned: &Value, node: &Node, live: &mut JsonMap) {
    for field in block.fields.iter().filter(|field| field.usage != Usage::Output && field.wire != Wire::Local) {
        let before = field.effective_value(prior);
        let after = field.effective_value(planned);
        let node = node.child(field.name);

        // The object may have gained it since the state was read.
        if field.is_displaced(prior, planned) {
            field.store(live, None);
            continue;
        }

        // A zero in the state may stand for no value, unless the state shows all of the object.
        let is_true_zero =
            field.removal != Removal::ByOwner && field.zero == Zero::Kept && field.shape.scalar().is_some();
        let was_empty = before.is_null() || (before.is_zero() && !is_true_zero);
        let server_decides = *after == Value::Unknown && (field.unset == Unset::Assigned || was_empty);
        if before == after || server_decides {
            continue;
        }

        let current = field.find(live).map(Cow::into_owned);
        let merged = match field.layout() {
            Layout::Leaf if is_sent(field, after, node) => field.shape.expand(after),
            Layout::Leaf if before.is_null() => current,
            Layout::Leaf => None,
            Layout::Entries(kind) => entries(kind, before, after, current),
            Layout::Nested(kind) => nested(kind, before, after, node, current),
        };
        field.store(live, merged);
    }
}

impl Field {
    /// Finds the field's value in `object`. Gives null for a placeholder, and where the API would not take the field.
    fn effective_value<'a>(&self, object: &'a Value) -> &'a Value {
        let value = object.get(self.name);
        if self.applies(object) && !self.has_placeholder(value) { value } else { &NULL }
    }
}

/// Tells whether to send `value`. The server's own defaults are left to it, and a zero goes only if it was asked for.
fn is_sent(field: &Field, value: &Value, node: &Node) -> bool {
    match field.unset {
        _ if value.is_null() || *value == Value::Unknown => false,
        _ if node.is_configured() => true,
        Unset::Sends if field.is_default(value) => true,
        Unset::ServerDefault if field.is_default(value) => false,
        _ => !value.is_zero(),
    }
}

fn entries(kind: Entries, before: &Value, after: &Value, current: Option<Json>) -> Option<Json> {
    let old = kind.of(before);
    let new = kind.of(after);
    let is_removed = |key: &str| old.contains_key(key) && new.get(key).is_none_or(Value::is_null);
    let changed = new.iter().filter(|(key, value)| old.get(*key) != Some(value));
    let changed = changed.filter_map(|(key, value)| Some((key.clone(), kind.scalar.expand(value)?)));

    let (merged, is_empty) = if kind.is_set {
        let mut members = if let Some(Json::Array(members)) = current { members } else { Vec::new() };
        members.retain(|member| !member.as_str().is_some_and(is_removed));
        let present: HashSet<_> = members.iter().collect();
        let added: Vec<_> = changed.map(|(_, member)| member).filter(|member| !present.contains(member)).collect();
        members.extend(added);
        let is_empty = members.is_empty();
        (Json::Array(members), is_empty)
    } else {
        let mut map = if let Some(Json::Object(map)) = current { map } else { JsonMap::new() };
        map.retain(|key, _| !is_removed(key));
        map.extend(changed);
        let is_empty = map.is_empty();
        (Json::Object(map), is_empty)
    };
    (!is_empty || after.is_zero()).then_some(merged)
}

fn nested(kind: Nested, before: &Value, after: &Value, node: &Node, current: Option<Json>) -> Option<Json> {
    let old = kind.items(before);
    let new = kind.items(after);
    if old.is_empty() && new.is_empty() {
        return current;
    }
    if kind.nesting.is_repeated() {
        let items = list(kind, old, new, node, &kind.api_items(current.as_ref()));
        return (!items.is_empty()).then(|| items.into_iter().map(Json::Object).collect());
    }

    let old = old.first().unwrap_or(&NULL);
    let new = new.first()?;
    Some(Json::Object(match current {
        Some(Json::Object(live)) if kind.has_same_keys(old, new) => item(kind, old, new, node, live),
        // With other keys it is another item, and nothing that the server gave the old one carries over.
        _ if !kind.keys.is_empty() => item(kind, &NULL, new, node, JsonMap::new()),
        _ => item(kind, old, new, node, JsonMap::new()),
    }))
}

fn list(kind: Nested, old: &[Value], new: &[Value], node: &Node, live: &[&JsonMap]) -> Vec<JsonMap> {
    let flat: Vec<_> = live.iter().map(|item| flatten(kind.block, item)).collect();
    let old_in_live = kind.pair(old, &flat, Likeness::Similar);
    let new_in_old = kind.pair(new, old, Likeness::Contained);
    let mut origins: Vec<_> = new_in_old.iter().map(|position| old_in_live[(*position)?]).collect();
    let was_ours = invert(&old_in_live, live.len());
    let mut others: Vec<_> = (0..live.len()).filter(|position| was_ours[*position].is_none()).collect();

    // An item that someone else added first becomes ours, rather than being there twice.
    let unmatched: Vec<_> = (0..new.len()).filter(|position| origins[*position].is_none()).collect();
    let pick = |items: &[Value], positions: &[usize]| {
        positions.iter().map(|position| items[*position].clone()).collect::<Vec<_>>()
    };
    let adoptions = kind.pair(&pick(new, &unmatched), &pick(&flat, &others), Likeness::Exact);
    for (position, adopted) in unmatched.into_iter().zip(adoptions) {
        origins[position] = adopted.map(|other| others[other]);
    }
    let taken = invert(&origins, live.len());
    others.retain(|position| taken[*position].is_none());

    let merged = |position: usize| {
        let prior = origins[position].and_then(|origin| was_ours[origin]).map_or(&NULL, |before| &old[before]);
        let base = origins[position].map(|origin| live[origin].clone()).unwrap_or_default();
        item(kind, prior, &new[position], kind.item_node(node, position), base)
    };
    let mut others: Vec<_> = others.into_iter().map(|position| (position, live[position].clone())).collect();
    // An item that is in the state but not configured keeps its place in the object, wherever the state has it.
    let mut ours = Vec::new();
    for position in (0..new.len()).filter(|position| !kind.block.is_note(&new[*position])) {
        match origins[position] {
            Some(origin) if !kind.item_node(node, position).is_configured() => others.push((origin, merged(position))),
            _ => ours.push(position),
        }
    }
    others.sort_by_key(|(origin, _)| *origin);
    let places: Vec<_> = ours.iter().map(|position| origins[*position]).collect();
    interleave(ours.into_iter().map(merged).collect(), &places, others)
}

fn item(kind: Nested, prior: &Value, planned: &Value, node: &Node, mut live: JsonMap) -> JsonMap {
    if kind.retain_keys && prior != planned {
        for field in kind.block.fields {
            if let Wire::Key(key) = field.wire
                && let Shape::Nested(member) = field.shape
                && member.items(planned.get(field.name)).is_empty()
            {
                live.remove(key);
            }
        }
    }
    object(kind.block, prior, planned, node, &mut live);
    live
}
