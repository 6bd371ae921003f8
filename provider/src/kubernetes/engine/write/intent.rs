//! What a resource wants of an object.

use std::collections::BTreeSet;

use keelson_schema::Json;

use super::create::generated_name;
use super::manager::Manager;
use crate::kubernetes::engine::findings;
use crate::kubernetes::kinds::secret;
use crate::kubernetes::object::metadata::has_uid;
use crate::kubernetes::object::{Place, Reference, Target, carry_over};
use crate::kubernetes::session::Session;

/// One change to an object, from the values that were configured to those that are.
pub struct Intent {
    pub type_name: &'static str,
    pub reference: Reference,
    /// The part of the object that was configured, as it is now. Null for a new object.
    pub old: Json,
    pub new: Json,
    pub uid: Option<String>,
    pub manager: Manager,
    /// The pointers at which the object keeps what it has, unless the configuration changes there.
    pub computed: Vec<String>,
    /// The places at which the object keeps what it has, whatever the configuration says.
    pub kept: Vec<Place>,
    pub subresource: Option<&'static str>,
    /// The pointers to the configured values that others have changed since our last write.
    pub drifted: BTreeSet<String>,
    /// The plan allows a StatefulSet to be made again for its claim templates.
    pub may_remake: bool,
    pub seen: Seen,
}

/// What the caller has already read under an object's name, which saves reading it again.
#[derive(Default)]
pub enum Seen {
    #[default]
    Nothing,
    /// No object had the name. A create still fails if one has by now.
    Absent,
    /// An update starts from this, and reads again if the object has changed since.
    Live(Json),
}

/// When the object that an update starts from was read.
#[derive(Clone, Copy, PartialEq)]
pub enum ReadTime {
    JustNow,
    /// The update must not undo what anyone has done since, nor fail for what they have put right.
    Earlier,
}

impl Intent {
    /// Gives the object, if the caller or the call before has read it. Without a uid, the latter may be another by now.
    pub fn last_read(&self, session: &Session, target: &Target) -> Option<Json> {
        let found = findings::take_live(session, target);
        match &self.seen {
            Seen::Live(live) => Some(live.clone()),
            Seen::Nothing | Seen::Absent => {
                found.filter(|live| self.uid.is_some() && has_uid(live, self.uid.as_deref()))
            }
        }
    }

    /// Tells whether the caller or the call before has found the name free.
    pub(super) fn was_absent(&self, session: &Session, target: &Target) -> bool {
        findings::take_absent(session, target) || matches!(self.seen, Seen::Absent)
    }

    /// Puts into `new` the live values that are not ours to change.
    pub(super) fn hold(&self, old: &Json, new: &mut Json, live: &Json) {
        for pointer in &self.computed {
            if let Some(old) = old.pointer(pointer)
                && let Some(new) = new.pointer_mut(pointer)
                && let Some(live) = live.pointer(pointer)
            {
                hold_unchanged(old, new, live);
            }
        }
        carry_over(&self.kept, live, new);
        secret::restore_unseen(new, live);
    }

    /// Gives the reference, with a name made up if the object has only a `generateName`.
    pub fn named(&self) -> Reference {
        let mut reference = self.reference.clone();
        if reference.name.is_empty() {
            reference.name = generated_name(self.new["metadata"]["generateName"].as_str().unwrap_or_default());
        }
        reference
    }
}

fn hold_unchanged(old: &Json, new: &mut Json, live: &Json) {
    match new {
        Json::Object(map) => {
            for (key, value) in map {
                hold_unchanged(&old[key], value, &live[key]);
            }
        }
        new if new == old && !live.is_null() => *new = live.clone(),
        _ => {}
    }
}
