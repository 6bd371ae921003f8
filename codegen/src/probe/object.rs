//! Between drafts and the API's objects.

use keelson_model::{Field, Wire};
use keelson_schema::{Json, MAP_KEY, Scalar, Unset, Value, put_at};
use serde_json::json;

use super::draft::Draft;
use super::layout::{Layout, join, parent};
use super::values::value_of;
use crate::json::{entries, items};

/// Gives the object that the provider would send for a draft.
pub fn expand(layout: Layout, draft: &Draft) -> Json {
    let mut object = json!({ "apiVersion": layout.api_version, "kind": layout.endpoint.kind });
    for (path, field) in draft.blocks().flat_map(|block| layout.children(block)) {
        let value = match field.nested() {
            _ if field.wire == Wire::Inline || !is_sent(layout, draft, &path, field) => None,
            Some(_) if !draft.has(&path) => None,
            Some(nested) if nested.nesting.is_repeated() => Some(json!([{}])),
            Some(_) => Some(json!({})),
            None => sent_value(draft, &path, field).map(|value| expand_value(field, &value)),
        };
        if let Some(value) = value
            && let Some(pointer) = layout.pointer(&path)
        {
            if let (Some(alias), Some((holder, _))) = (&field.alias, pointer.rsplit_once('/')) {
                put_at(&mut object, &format!("{holder}/{alias}"), value.clone());
            }
            put_at(&mut object, &pointer, value);
        }
    }

    for pointer in maps_of_objects(layout, draft).iter().rev() {
        let Some(list) = object.pointer_mut(pointer) else { continue };
        let mut item = list[0].take();
        let key = item.as_object_mut().and_then(|item| item.remove(MAP_KEY)).unwrap_or_default();
        *list = json!({ key.as_str().unwrap_or_default(): item });
    }
    object
}

/// An object as the server has answered it, in which the layout's pointers hold.
#[derive(Clone)]
pub struct Answer<'a> {
    layout: Layout<'a>,
    object: Json,
}

impl<'a> Answer<'a> {
    pub fn to(layout: Layout<'a>, draft: &Draft, mut object: Json) -> Self {
        for pointer in maps_of_objects(layout, draft) {
            let Some(map) = object.pointer_mut(&pointer) else { continue };
            let mut list = Vec::new();
            for (key, item) in entries(map) {
                let mut item = item.clone();
                put_at(&mut item, &format!("/{MAP_KEY}"), key.as_str().into());
                list.push(item);
            }
            *map = list.into();
        }
        Answer { layout, object }
    }

    /// Gives what it has for a field, which is null if nothing.
    pub fn at(&self, path: &str) -> &Json {
        self.layout.pointer(path).and_then(|pointer| self.object.pointer(&pointer)).unwrap_or(&Json::Null)
    }

    /// Tells whether it has a value for a field that no field manager owns. The API's defaults count as the writer's.
    pub fn is_added_by_admission(&self, path: &str) -> bool {
        let mut owned = &self.object["metadata"]["managedFields"][0]["fieldsV1"];
        for key in self.layout.pointer(path).unwrap_or_default().split('/').skip(1) {
            // A manager owns all of a value whose parts it does not list.
            if owned.as_object().is_some_and(|parts| parts.is_empty()) {
                return false;
            }
            let item = entries(owned).find(|(name, _)| key == "0" && name.starts_with("k:"));
            owned = item.map_or(&owned[format!("f:{key}")], |(_, item)| item);
        }
        owned.is_null() && !self.at(path).is_null()
    }

    /// Gives the first path whose value in the draft it lacks.
    pub fn lacks<'d>(&self, draft: &'d Draft) -> Option<&'d str> {
        let mut sent = draft.0.iter().filter(|(path, _)| self.layout.pointer(path).is_some());
        let lacking = sent.find(|(path, value)| match self.layout.field(path).and_then(Field::scalar) {
            Some(scalar) => !has(scalar, self.at(path), value),
            None => self.at(path).is_null(),
        });
        lacking.map(|(path, _)| path.as_str())
    }
}

/// Makes in `live` the changes from one sent object to another, and leaves what the server has added.
pub fn apply_changes(live: &mut Json, from: &Json, to: &Json) {
    match (live, from, to) {
        _ if from == to => {}
        (Json::Object(live), Json::Object(from), Json::Object(to)) => {
            live.retain(|key, _| to.contains_key(key) || !from.contains_key(key));
            for (key, wanted) in to.iter().filter(|(key, wanted)| from.get(*key) != Some(wanted)) {
                apply_changes(live.entry(key).or_insert(Json::Null), from.get(key).unwrap_or(&Json::Null), wanted);
            }
        }
        (Json::Array(live), Json::Array(from), Json::Array(to)) if from.len() == to.len() && !live.is_empty() => {
            for (item, (before, after)) in live.iter_mut().zip(from.iter().zip(to)) {
                apply_changes(item, before, after);
            }
        }
        (live, _, _) => *live = to.clone(),
    }
}

/// Gives the pointers of a draft's maps of objects, outer ones first.
fn maps_of_objects(layout: Layout, draft: &Draft) -> Vec<String> {
    let is_map = |path: &&str| layout.field(path).is_some_and(|field| matches!(field.wire, Wire::Keyed(_)));
    draft.blocks().filter(is_map).filter_map(|path| layout.pointer(path)).collect()
}

/// Tells whether a field's `only_when` holds.
pub fn is_sent(layout: Layout, draft: &Draft, path: &str, field: &Field) -> bool {
    let Some(condition) = &field.only_when else { return true };
    let sibling = join(parent(path), &condition.field);
    let default = layout.field(&sibling).and_then(|sibling| sibling.default.as_ref()).map(value_of);
    let value = draft.0.get(&sibling).or(default.as_ref()).and_then(Value::as_text);
    condition.one_of.iter().any(|wanted| Some(wanted.as_str()) == value)
}

fn sent_value(draft: &Draft, path: &str, field: &Field) -> Option<Value> {
    match draft.0.get(path) {
        None if field.unset == Unset::Sends => field.default.as_ref().map(value_of),
        given => given.cloned(),
    }
}

fn expand_value(field: &Field, value: &Value) -> Json {
    let one = |value: &Value| field.scalar().and_then(|scalar| scalar.expand(value)).unwrap_or_default();
    match value {
        Value::List(items) => items.iter().map(one).collect(),
        Value::Map(entries) => entries.iter().map(|(key, value)| (key.clone(), one(value))).collect(),
        single => one(single),
    }
}

/// A server may add to a map.
fn has(scalar: Scalar, found: &Json, value: &Value) -> bool {
    match value {
        Value::List(wanted) => {
            let found = items(found);
            found.len() == wanted.len() && wanted.iter().zip(found).all(|(item, found)| has(scalar, found, item))
        }
        Value::Map(entries) => entries.iter().all(|(key, value)| has(scalar, &found[key], value)),
        // The server leaves out some zeros.
        single if found.is_null() => single.is_zero(),
        single => scalar.expand(single).as_ref() == Some(found),
    }
}
