//! Takes a value from one schema of a type to another.

use keelson_schema::{Json, Value};

use super::shape::{Collection, Element, Shape};

/// What becomes of a computed attribute that neither the value nor an earlier one has.
#[derive(Clone, Copy, PartialEq)]
pub enum Computed {
    Null,
    /// As in the plan of a create.
    Unknown,
}

#[derive(Clone, Copy)]
pub struct Conversion<'a> {
    pub from: &'a Shape,
    pub to: &'a Shape,
    pub computed: Computed,
}

impl Conversion<'_> {
    /// Converts `value`. `earlier` are values of the new shape. What the old shape lacks comes from the first of them.
    pub fn run(self, value: &Value, earlier: &[&Value]) -> Value {
        match (self.to.collection, value) {
            (_, Value::Null) => self.to.absent(),
            (Collection::Single, _) => self.element(value, earlier),
            (Collection::Map, Value::Map(entries)) => {
                let each = |(key, entry): (&String, &Value)| (key.clone(), self.element(entry, &at(earlier, key)));
                Value::Map(entries.iter().map(each).collect())
            }
            (_, Value::List(items)) => self.items(items, earlier),
            _ => value.clone(),
        }
    }

    fn items(self, items: &[Value], earlier: &[&Value]) -> Value {
        let each = |(position, item): (usize, &Value)| {
            let earlier_items: Vec<_> =
                earlier.iter().map(|list| self.earlier_item(item, position, items, list)).collect();
            self.element(item, &earlier_items)
        };
        let converted = Value::List(items.iter().enumerate().map(each).collect());
        if !self.from.is_set() || self.to.is_set() {
            return converted;
        }

        let sorted = |list: &Value| {
            let mut items = list.as_list().to_vec();
            items.sort();
            items
        };
        let ordered = earlier.iter().find(|list| matches!(list, Value::List(_)) && sorted(list) == sorted(&converted));
        ordered.map_or(converted, |list| (*list).clone())
    }

    /// Finds the item of an earlier list that `item` was: by its name, else by its values, else by its position.
    fn earlier_item<'v>(self, item: &Value, position: usize, items: &[Value], earlier: &'v Value) -> &'v Value {
        let candidates = earlier.as_list();
        let name = item.get("name").as_text();
        let back = Conversion { from: self.to, to: self.from, computed: Computed::Null };
        let found = match candidates {
            _ if item.as_map().is_none() => None,
            [only] if self.to.limit == Some(1) || self.from.limit == Some(1) => Some(only),
            _ if name.is_some() => candidates.iter().find(|other| other.get("name").as_text() == name),
            _ => candidates.iter().find(|other| back.element(other, &[]) == *item),
        };
        let has_positions = candidates.len() == items.len() && (items.len() == 1 || !self.to.is_set());
        let in_place = candidates
            .get(position)
            .filter(|other| has_positions && (name.is_none() || other.get("name").as_text().is_none()));
        found.or(in_place).unwrap_or(&Value::Null)
    }

    fn element(self, value: &Value, earlier: &[&Value]) -> Value {
        if value.as_map().is_none() || matches!(self.to.element, Element::Plain(_)) {
            return value.clone();
        }
        let each = |(name, to): (&String, &Shape)| {
            let converted = match self.from.member_like(name, to) {
                Some(from) => Conversion { from, to, ..self }.run(value.get(name), &at(earlier, name)),
                None => self.lacking(to, earlier.first().map_or(&Value::Null, |first| first.get(name))),
            };
            (name.clone(), converted)
        };
        Value::Map(self.to.members().map(each).collect())
    }

    fn lacking(self, shape: &Shape, earlier: &Value) -> Value {
        match earlier {
            Value::Null | Value::Unknown if shape.is_computed && self.computed == Computed::Unknown => Value::Unknown,
            Value::Null | Value::Unknown => shape.absent(),
            known => known.clone(),
        }
    }
}

fn at<'v>(values: &[&'v Value], name: &str) -> Vec<&'v Value> {
    values.iter().map(|value| value.get(name)).collect()
}

/// Reads stored JSON as a value of `shape`. What has another type is absent.
pub fn stored(shape: &Shape, json: &Json) -> Value {
    let element = |json: &Json| match &shape.element {
        Element::Object(members) if json.is_object() => {
            Value::Map(members.iter().map(|(name, member)| (name.clone(), stored(member, &json[name]))).collect())
        }
        Element::Object(_) => Value::Null,
        Element::Plain(notation) => plain(notation, json),
    };
    match (shape.collection, json) {
        (Collection::Single, _) => element(json),
        (Collection::List | Collection::Set, Json::Array(items)) => Value::List(items.iter().map(element).collect()),
        (Collection::Map, Json::Object(entries)) => {
            Value::Map(entries.iter().map(|(key, entry)| (key.clone(), element(entry))).collect())
        }
        _ => shape.absent(),
    }
}

fn plain(notation: &Json, json: &Json) -> Value {
    match (notation.as_str(), json) {
        (Some("string"), Json::Bool(_) | Json::Number(_)) => Value::String(json.to_string()),
        (Some("string"), Json::String(_))
        | (Some("bool"), Json::Bool(_))
        | (Some("number"), Json::Number(_))
        | (None, _) => Value::dynamic(json).inner().clone(),
        _ => Value::Null,
    }
}
