//! Keeps each item of a drifted list at its position in the state.
//!
//! Terraform marks a sensitive value by its path, and a refresh leaves the marks where they were. An item that moved
//! with the live list would be printed. Notes stand for what this order cannot show, and are never sent.

use std::collections::{HashMap, VecDeque};

use crate::{Block, Field, Scalar, Shape, Usage, Value, Wire};

const REMOVED: &str = "(removed outside Terraform)";
/// The note that ends a list whose live items are in another order.
pub const REORDERED: &str = "(reordered outside Terraform)";

pub fn is_note(text: &str) -> bool {
    text == REMOVED || text == REORDERED
}

/// Gives the list to show. `live` has the items in their live order, each with its position in the state if it had one.
pub fn keep_places<T>(live: Vec<(Option<usize>, T)>, note: impl Fn(&'static str) -> T) -> Vec<T> {
    let mut slots: Vec<Option<(usize, T)>> = Vec::new();
    let fill = |slots: &mut Vec<_>, place: usize, item| {
        slots.resize_with(slots.len().max(place + 1), || None);
        slots[place] = Some(item);
    };
    let mut added = Vec::new();
    for (now, (before, item)) in live.into_iter().enumerate() {
        match before {
            Some(place) => fill(&mut slots, place, (now, item)),
            None => added.push((now, item)),
        }
    }

    // An added item that stands where an item stood may be that item under another key, with its sensitive value.
    let (in_place, displaced): (Vec<_>, Vec<_>) =
        added.into_iter().partition(|(now, _)| slots.get(*now).is_none_or(Option::is_none));
    for item in in_place {
        fill(&mut slots, item.0, item);
    }
    let mut displaced = displaced.into_iter();
    for slot in slots.iter_mut().filter(|slot| slot.is_none()) {
        *slot = displaced.next();
    }
    slots.extend(displaced.map(Some));

    let is_in_order = slots.iter().flatten().map(|(now, _)| now).is_sorted();
    let mut items: Vec<_> =
        slots.into_iter().map(|slot| slot.map_or_else(|| note(REMOVED), |(_, item)| item)).collect();
    if !is_in_order {
        items.push(note(REORDERED));
    }
    items
}

/// Does what [`keep_places`] does for a list of strings, whose items are their own keys.
pub(crate) fn keep_string_places(before: &[Value], now: &[Value]) -> Value {
    let mut free: HashMap<&Value, VecDeque<usize>> = HashMap::new();
    for (position, item) in before.iter().enumerate() {
        free.entry(item).or_default().push_back(position);
    }

    let mut place = |item: &Value| free.get_mut(item)?.pop_front();
    Value::List(keep_places(now.iter().map(|item| (place(item), item.clone())).collect(), Value::from))
}

impl Block {
    /// Makes an item that has nothing but `text`, in its `name` or else the first string that it can have.
    pub(crate) fn note(&self, text: &str) -> Option<Value> {
        let settable = || self.fields.iter().filter(|field| field.usage != Usage::Output && field.wire != Wire::Local);
        let strings = || settable().filter(|field| field.shape.scalar() == Some(Scalar::String));
        let holding = |field: &'static Field| {
            let value = match field.shape {
                Shape::Scalar(Scalar::String) => text.into(),
                Shape::List(Scalar::String) | Shape::Set(Scalar::String) => Value::List(vec![text.into()]),
                Shape::Nested(nested) => nested.wrap(vec![nested.block.note(text)?]),
                _ => return None,
            };
            Some((field.name, value))
        };
        let (name, value) =
            strings().filter(|field| field.name == "name").chain(strings()).chain(settable()).find_map(holding)?;
        let mut item = Value::object(self.fields.iter().map(|field| (field.name, field.absent())));
        item.set_at(&[name], value);
        Some(item)
    }

    pub(crate) fn is_note(&self, item: &Value) -> bool {
        item.any_leaf(&|leaf| leaf.as_str().is_some_and(is_note))
            && [REMOVED, REORDERED].iter().any(|text| self.note(text).as_ref() == Some(item))
    }
}
