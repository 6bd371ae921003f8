//! A place in an object that stays the same when lists are reordered, and reading and writing there.

use std::fmt;

use keelson_schema::{FieldSets, Json, JsonMap, has_key_part, is_same};
use serde::{Deserialize, Serialize};

use crate::common::json::text;

/// One step into an object. It is stored in the state, so its serialized form is a released format.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PathStep {
    Field(String),
    /// The item of a list that has these values.
    Item(JsonMap),
    /// A later item with the same values, as when a variable is listed twice. The number counts those before it.
    Duplicate(JsonMap, usize),
    /// This member of a set.
    Member(Json),
}

/// The steps from the top of an object.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Place(pub Vec<PathStep>);

impl PathStep {
    /// Gives the step to the item that has `key`, after `earlier` others that have it.
    pub fn occurrence(key: JsonMap, earlier: usize) -> PathStep {
        if earlier == 0 { PathStep::Item(key) } else { PathStep::Duplicate(key, earlier) }
    }

    /// Gives the values that name an item.
    pub fn key(&self) -> Option<&JsonMap> {
        match self {
            PathStep::Item(key) | PathStep::Duplicate(key, _) => Some(key),
            PathStep::Field(_) | PathStep::Member(_) => None,
        }
    }

    fn position(&self, list: &[Json]) -> Option<usize> {
        let with_key = |key| (0..list.len()).filter(move |at| has_key(&list[*at], key));
        match self {
            PathStep::Item(key) => with_key(key).next(),
            PathStep::Duplicate(key, earlier) => with_key(key).nth(*earlier),
            PathStep::Member(member) => list.iter().position(|item| is_same(item, member)),
            PathStep::Field(_) => None,
        }
    }

    fn get<'a>(&self, holder: &'a Json) -> Option<&'a Json> {
        match self {
            PathStep::Field(name) => holder.get(name).filter(|value| !value.is_null()),
            _ => holder.get(self.position(holder.as_array()?)?),
        }
    }

    fn get_mut<'a>(&self, holder: &'a mut Json) -> Option<&'a mut Json> {
        match self {
            PathStep::Field(name) => holder.get_mut(name),
            _ => holder.get_mut(self.position(holder.as_array()?)?),
        }
    }

    /// Gives the value at this step, or else makes one with nothing but its key. A new item goes to `position`, or to
    /// the end.
    fn get_or_make<'a>(&self, holder: &'a mut Json, position: Option<usize>) -> &'a mut Json {
        if let PathStep::Field(name) = self {
            if !holder.is_object() {
                *holder = JsonMap::new().into();
            }
            return &mut holder[name];
        }

        let mut all = if let Json::Array(all) = holder.take() { all } else { Vec::new() };
        let at = self.position(&all).unwrap_or_else(|| {
            let at = position.unwrap_or(usize::MAX).min(all.len());
            all.insert(at, self.bare());
            at
        });
        *holder = all.into();
        &mut holder[at]
    }

    /// Gives a value that has no more in it than this step names.
    pub fn bare(&self) -> Json {
        match self {
            PathStep::Field(_) => JsonMap::new().into(),
            PathStep::Item(key) | PathStep::Duplicate(key, _) => key.clone().into(),
            PathStep::Member(member) => member.clone(),
        }
    }
}

/// Gives what an item has of `keys`.
pub fn key_of(item: &Json, keys: &[String]) -> JsonMap {
    let parts = item.as_object().into_iter().flatten().filter(|(name, value)| keys.contains(name) && !value.is_null());
    parts.map(|(name, value)| (name.clone(), value.clone())).collect()
}

/// Tells whether a list's item has each part of `key`.
pub fn has_key(item: &Json, key: &JsonMap) -> bool {
    key.iter().all(|(name, value)| has_key_part(item, name, value))
}

/// Gives `object` the value that `live` has at each of these places, where it has one.
pub fn carry_over<'a>(places: impl IntoIterator<Item = &'a Place>, live: &Json, object: &mut Json) {
    for place in places {
        let value = place.get(live);
        if !value.is_null() && place.has_its_items_in(object) {
            place.put(object, value.clone(), None);
        }
    }
}

impl Place {
    #[must_use]
    pub fn then(&self, step: PathStep) -> Place {
        Place(self.0.iter().cloned().chain([step]).collect())
    }

    /// Gives the place that the first `depth` steps lead to.
    #[must_use]
    pub fn up_to(&self, depth: usize) -> Place {
        Place(self.0.iter().take(depth).cloned().collect())
    }

    /// Lists the places on the way here, the outermost first and this one last.
    pub fn way(&self) -> impl DoubleEndedIterator<Item = Place> {
        (1..=self.0.len()).map(|depth| self.up_to(depth))
    }

    /// Tells whether this place is `outer`, or lies in it.
    pub fn is_within(&self, outer: &Place) -> bool {
        self.0.starts_with(&outer.0)
    }

    /// Gives the value at this place, or null if nothing is there.
    pub fn get<'a>(&self, object: &'a Json) -> &'a Json {
        self.0.iter().try_fold(object, |holder, step| step.get(holder)).unwrap_or(&Json::Null)
    }

    /// Gives the managers that own the value here, or one that it is a part of.
    pub fn owners<'a>(&self, object: &'a Json) -> FieldSets<'a> {
        let mut owners = FieldSets::all(object);
        for (step, place) in self.0.iter().zip(self.way()) {
            owners = match step {
                PathStep::Field(name) => owners.whole().field(name),
                _ => owners.whole().item(place.get(object)),
            };
        }
        owners
    }

    /// Counts the steps that lead to something.
    pub fn depth_in(&self, object: &Json) -> usize {
        let mut holder = object;
        for (depth, step) in self.0.iter().enumerate() {
            let Some(inner) = step.get(holder) else { return depth };
            holder = inner;
        }
        self.0.len()
    }

    /// Tells whether `object` has every item of a list that lies on the way here.
    pub fn has_its_items_in(&self, object: &Json) -> bool {
        let Some((_, way)) = self.0.split_last() else { return true };
        let mut missing = way.iter().skip(self.depth_in(object));
        missing.all(|step| matches!(step, PathStep::Field(_)))
    }

    /// Finds where an item stands in its list.
    pub fn position_in(&self, object: &Json) -> Option<usize> {
        let (last, way) = self.0.split_last()?;
        last.position(Place(way.to_vec()).get(object).as_array()?)
    }

    /// Sets the value, making what is missing on the way. Null removes it and makes nothing.
    pub fn put(&self, object: &mut Json, value: Json, position: Option<usize>) {
        if value.is_null() {
            self.remove(object);
            return;
        }

        let Some((last, way)) = self.0.split_last() else { return };
        let mut holder = object;
        for step in way {
            holder = step.get_or_make(holder, None);
        }
        *last.get_or_make(holder, position) = value;
    }

    fn remove(&self, object: &mut Json) {
        let Some((last, way)) = self.0.split_last() else { return };
        let Some(holder) = way.iter().try_fold(object, |holder, step| step.get_mut(holder)) else { return };
        match (holder, last) {
            (Json::Object(map), PathStep::Field(name)) => {
                map.remove(name);
            }
            (Json::Array(all), _) => {
                if let Some(at) = last.position(all) {
                    all.remove(at);
                }
            }
            _ => {}
        }
    }
}

/// Writes a place as in `spec.containers[web].image`. Of an item's key only a name is shown, since any other value may
/// be sensitive.
impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (position, step) in self.0.iter().enumerate() {
            match step {
                PathStep::Field(name) if position == 0 => write!(out, "{name}")?,
                PathStep::Field(name) => write!(out, ".{name}")?,
                PathStep::Item(key) | PathStep::Duplicate(key, _) => {
                    write!(out, "[{}]", key.get("name").map_or("...", text))?
                }
                PathStep::Member(_) => write!(out, "[...]")?,
            }
        }
        Ok(())
    }
}
