//! The labels by which an object belongs to a bundle, and the bundle's field manager.
//!
//! Labels, unlike annotations, can be selected by and give a Deployment no new generation.

use keelson_schema::{FieldSets, Json, pointer_to, put_at, take_at};
use serde_json::json;

use super::Identity;
use crate::common::json::text;
use crate::kubernetes::object::Live;
use crate::kubernetes::object::bundle_marks::{KEPT_BY, NAME, NAMESPACE, PATCHED, TOKEN};
use crate::kubernetes::object::selector::label_selector;

const MANAGER_PREFIX: &str = "keelson-bundle-";

/// What a bundle stamps its objects with.
#[derive(Clone, Copy)]
pub struct Marks<'a> {
    pub namespace: &'a str,
    pub name: &'a str,
    pub token: &'a str,
}

impl<'a> Marks<'a> {
    pub fn new(identity: &'a Identity, token: &'a str) -> Self {
        Marks { namespace: &identity.namespace, name: &identity.name, token }
    }

    /// Reads the marks that an object bears. Each is empty if it is missing.
    pub fn of(object: &'a Json) -> Self {
        let label = |key: &str| text(&object["metadata"]["labels"][key]);
        Marks { namespace: label(NAMESPACE), name: label(NAME), token: label(TOKEN) }
    }

    pub fn identity(self) -> Identity {
        Identity { namespace: self.namespace.to_owned(), name: self.name.to_owned() }
    }

    pub fn stamp(self, body: &mut Json) {
        for (key, value) in [(NAMESPACE, self.namespace), (NAME, self.name), (TOKEN, self.token)] {
            if !value.is_empty() {
                put_at(body, &pointer_to("/metadata/labels", key), value.into());
            }
        }
    }

    /// Tells whether `live` needs no new labels. It may lack that of the namespace.
    pub fn are_on(self, live: &Json) -> bool {
        let found = Marks::of(live);
        found.name == self.name && found.token == self.token && ["", self.namespace].contains(&found.namespace)
    }

    pub fn manager(self) -> String {
        format!("{MANAGER_PREFIX}{}", self.name)
    }

    /// Tells whether a bundle of this name wrote `live`. The label alone may be a controller's copy of its owner's.
    pub fn has_written(self, live: &Json) -> bool {
        Marks::of(live).name == self.name && self.written(live).is_owned()
    }

    /// Tells whether a bundle of this identity has let go of `live`, and none has taken it since.
    pub fn has_let_go_of(self, live: &Json) -> bool {
        Marks::of(live).token.is_empty()
            && live["metadata"]["annotations"][KEPT_BY] == self.kept_by()
            && self.written(live).is_owned()
    }

    /// Gives what this bundle's manager owns. An object with a key twice in a list is written without an apply.
    pub fn written(self, live: &Json) -> FieldSets<'_> {
        let manager = self.manager();
        FieldSets::all(live).only(|claim| claim.manager() == manager && claim.entry["subresource"].is_null())
    }

    /// Gives the merge patch by which the bundle lets go of `live`, unless that has changed since it was read.
    pub fn letting_go(self, live: &Json) -> Json {
        json!({ "metadata": {
            "labels": { NAMESPACE: null, NAME: null, TOKEN: null },
            "annotations": { KEPT_BY: self.kept_by() },
            "resourceVersion": live["metadata"]["resourceVersion"],
        } })
    }

    fn kept_by(self) -> String {
        format!("{}/{}", self.namespace, self.name)
    }
}

/// Gives the selector of all that bundles of this name have.
pub fn selector(name: &str) -> String {
    label_selector(&json!({ NAME: name }))
}

/// Tells whether an object has this token. A bundle that has lost its private state may have none.
pub fn bears(live: &Live, token: &str) -> bool {
    !token.is_empty() && Marks::of(&live.object).token == token
}

/// Tells whether a bundle has let go of an object, and none has taken it since.
pub fn is_let_go(live: &Json) -> bool {
    Marks::of(live).token.is_empty() && !live["metadata"]["annotations"][KEPT_BY].is_null()
}

pub fn fresh_token() -> String {
    format!("{:016x}", fastrand::u64(..))
}

/// Takes out all that says whose an object is, or was.
pub fn erase(body: &mut Json) {
    erase_labels(body);
    for key in [KEPT_BY, PATCHED] {
        take_at(body, &pointer_to("/metadata/annotations", key));
    }
}

pub fn erase_labels(body: &mut Json) {
    for key in [NAMESPACE, NAME, TOKEN] {
        take_at(body, &pointer_to("/metadata/labels", key));
    }
}

/// Whether an object still belongs to the bundle that it did when it was `first` read.
pub fn has_same_token(first: &Live, now: &Json) -> bool {
    Marks::of(now).token == Marks::of(&first.object).token
}
