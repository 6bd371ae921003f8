//! Takes a field's part out of an API object and puts it back, in the shape that its attribute has.

use std::borrow::Cow;

use crate::{Field, Json, JsonMap, MAP_KEY, Shape, Wire};

impl Field {
    pub(crate) fn find<'a>(&self, object: &'a JsonMap) -> Option<Cow<'a, Json>> {
        match self.wire {
            Wire::Key(key) => object.get(key).filter(|json| !json.is_null()).map(Cow::Borrowed),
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
        self.keys().chain(self.mirror).for_each(|key| drop(object.remove(key)));
        match (self.wire, json) {
            (Wire::Key(key), Some(json)) => {
                object.extend(self.mirror.map(|mirror| (mirror.to_owned(), json.clone())));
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

    /// The keys of the enclosing object that it stands for.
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
