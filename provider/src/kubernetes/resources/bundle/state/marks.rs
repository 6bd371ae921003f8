//! The labels by which an object belongs to a bundle, and the bundle's field manager.
//!
//! Labels, unlike annotations, can be selected by and give a Deployment no new generation.

use keelson_schema::{FieldSets, Json, pointer_to, put_at, take_at};
use serde_json::json;

use crate::kubernetes::object::Live;
use crate::kubernetes::object::selector::label_selector;

const NAME: &str = "bundle.keelson/name";
const TOKEN: &str = "bundle.keelson/token";

/// What a bundle stamps its objects with.
#[derive(Clone, Copy, PartialEq)]
pub struct Marks<'a> {
    pub name: &'a str,
    pub token: &'a str,
}

impl<'a> Marks<'a> {
    /// Reads the marks that an object bears. Each is empty if it is missing.
    pub fn of(object: &'a Json) -> Self {
        let label = |key: &str| object["metadata"]["labels"][key].as_str().unwrap_or_default();
        Marks { name: label(NAME), token: label(TOKEN) }
    }

    pub fn stamp(self, body: &mut Json) {
        for (key, value) in [(NAME, self.name), (TOKEN, self.token)] {
            put_at(body, &pointer_to("/metadata/labels", key), value.into());
        }
    }

    pub fn manager(self) -> String {
        format!("keelson-bundle-{}", self.name)
    }

    /// Tells whether a bundle of this name wrote `live`. The label alone may be a controller's copy of its owner's.
    pub fn has_written(self, live: &Json) -> bool {
        Marks::of(live).name == self.name && self.written(live).is_owned()
    }

    /// Gives what this bundle's manager owns. An object with a key twice in a list is written without an apply.
    pub fn written(self, live: &Json) -> FieldSets<'_> {
        let manager = self.manager();
        FieldSets::all(live).only(|claim| claim.manager() == manager && claim.entry["subresource"].is_null())
    }

    pub fn selector(self) -> String {
        label_selector(&json!({ NAME: self.name }))
    }
}

/// Tells whether an object has this token. A bundle that has lost its private state has none.
pub fn bears(live: &Live, token: &str) -> bool {
    !token.is_empty() && Marks::of(&live.object).token == token
}

pub fn fresh_token() -> String {
    format!("{:016x}", fastrand::u64(..))
}

pub fn erase(body: &mut Json) {
    for key in [NAME, TOKEN] {
        take_at(body, &pointer_to("/metadata/labels", key));
    }
}

/// Gives the merge patch that gives `live` other marks, or none, unless it has changed since it was read.
pub fn patch(live: &Json, marks: Option<Marks>) -> Json {
    let labels = json!({ NAME: marks.map(|marks| marks.name), TOKEN: marks.map(|marks| marks.token) });
    json!({ "metadata": { "labels": labels, "resourceVersion": live["metadata"]["resourceVersion"] } })
}

/// Whether an object still belongs to the bundle that it did when it was `first` read.
pub fn has_same_token(first: &Live, now: &Json) -> bool {
    Marks::of(now).token == Marks::of(&first.object).token
}
