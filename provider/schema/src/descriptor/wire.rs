//! Takes a field's part out of an API object and puts it back, in the shape that its attribute has.

use std::borrow::Cow;

use crate::{Block, Field, Json, JsonMap, Shape, Usage};

/// The key under which a block of a [`Wire::Keyed`] map has its own key.
pub const MAP_KEY: &str = "$key";

/// Where a field is in the API's object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wire {
    Key(&'static str),
    /// A map of objects, whose entries are blocks that have their key under [`MAP_KEY`].
    Keyed(&'static str),
    /// A block whose fields the API has directly in the enclosing object.
    Inline,
    /// The keys of the enclosing object other than these, as one JSON object.
    Rest(&'static [&'static str]),
    /// Nowhere: it steers the provider.
    Local,
}

impl Field {
    pub(crate) fn find<'a>(&self, object: &'a JsonMap) -> Option<Cow<'a, Json>> {
        let object = self.within.iter().try_fold(object, |outer, key| outer.get(*key)?.as_object())?;
        match self.wire {
            Wire::Key(key) => match object.get(key).filter(|json| !json.is_null()) {
                Some(json) => Some(Cow::Borrowed(json)),
                None => self.omitted_as.and_then(|value| self.shape.expand(&value.into())).map(Cow::Owned),
            },
            Wire::Keyed(key) => {
                let with_key = |(key, item): (&String, &Json)| {
                    let mut item = item.as_object()?.clone();
                    item.insert(MAP_KEY.to_owned(), key.as_str().into());
                    Some(item)
                };
                Some(Cow::Owned(object.get(key)?.as_object()?.iter().filter_map(with_key).collect()))
            }
            Wire::Inline => {
                let own: JsonMap =
                    self.keys().filter_map(|key| Some((key.to_owned(), object.get(key)?.clone()))).collect();
                (!own.is_empty()).then_some(Cow::Owned(Json::Object(own)))
            }
            Wire::Rest(known) => {
                let mut rest = object.clone();
                rest.retain(|key, _| !known.contains(&key.as_str()));
                (!rest.is_empty()).then_some(Cow::Owned(Json::Object(rest)))
            }
            Wire::Local => None,
        }
    }

    pub(crate) fn store(&self, object: &mut JsonMap, json: Option<Json>) {
        let holder = self.within.iter().try_fold(object, |outer, key| match json {
            Some(_) => outer.entry(*key).or_insert_with(|| JsonMap::new().into()).as_object_mut(),
            None => outer.get_mut(*key)?.as_object_mut(),
        });
        let Some(object) = holder else { return };

        for key in self.keys().chain(self.alias) {
            object.remove(key);
        }

        match (self.wire, json) {
            (Wire::Key(key), Some(json)) => {
                if let Some(alias) = self.alias {
                    object.insert(alias.to_owned(), json.clone());
                }
                object.insert(key.to_owned(), json);
            }
            (Wire::Keyed(key), Some(Json::Array(items))) => {
                let by_key = |mut item: Json| Some((item.as_object_mut()?.remove(MAP_KEY)?.as_str()?.to_owned(), item));
                object.insert(key.to_owned(), items.into_iter().filter_map(by_key).collect());
            }
            (Wire::Inline, Some(Json::Object(own))) => object.extend(own),
            (Wire::Rest(known), json) => {
                object.retain(|key, _| known.contains(&key.as_str()));
                if let Some(Json::Object(rest)) = json {
                    object.extend(rest.into_iter().filter(|(key, _)| !known.contains(&key.as_str())));
                }
            }
            _ => {}
        }
    }

    /// Lists the keys of the enclosing object that the field stands for.
    pub(crate) fn keys(&self) -> impl Iterator<Item = &'static str> {
        let members = match (self.wire, self.shape) {
            (Wire::Inline, Shape::Nested(nested)) => nested.block.fields,
            _ => &[],
        };
        members.iter().map(|member| member.wire).chain([self.wire]).filter_map(|wire| match wire {
            Wire::Key(key) | Wire::Keyed(key) => Some(key),
            Wire::Inline | Wire::Rest(_) | Wire::Local => None,
        })
    }
}

/// Takes out of the blocks in `object` what only the server sets.
pub fn drop_nested_outputs(block: &Block, object: &mut JsonMap) {
    for field in block.fields.iter().filter(|field| field.usage != Usage::Output) {
        let Shape::Nested(nested) = field.shape else { continue };
        let Some(mut json) = field.find(object).map(Cow::into_owned) else { continue };

        let items = match &mut json {
            Json::Array(items) => items.as_mut_slice(),
            single => std::slice::from_mut(single),
        };
        for item in items.iter_mut().filter_map(Json::as_object_mut) {
            for output in nested.block.fields.iter().filter(|inner| inner.usage == Usage::Output) {
                output.store(item, None);
            }
            drop_nested_outputs(nested.block, item);
        }
        field.store(object, Some(json));
    }
}
