//! A bundle's objects as its state has them: what was applied, and what `objects` shows.

mod identity;
pub mod key;
pub mod marks;
mod outputs;
mod private;
pub mod wave;

use std::collections::{BTreeMap, BTreeSet};

use keelson_schema::{Json, Value, parse_json};

use serde_json::json;

pub use self::identity::Identity;
use self::key::reference_of;
use self::marks::Marks;
pub use self::outputs::Outputs;
pub use self::private::{AppliedObjects, Member, Operation, Pending, Private, RecordStatus, Repair, Successor};
use self::wave::stage;
use super::display::outline::to_text;
use crate::common::Stored;
use crate::kubernetes::engine::write::UNCONFIRMED;
use crate::kubernetes::object::{Live, Reference};

/// The key under which an outline says what its object needs repaired, so that the next plan is not empty.
const REPAIR: &str = "(bundle)";

#[derive(Clone)]
pub struct BundleState {
    pub applied: AppliedObjects,
    /// The attribute `objects`. It lacks the members that a create has found in the cluster and no refresh has seen.
    pub shown: BTreeMap<String, String>,
}

impl Member {
    /// Makes a member that is only known to be listed. `None` if the key and the apiVersion name no object.
    pub fn listed(key: &str, api_version: &str, token: &str) -> Option<Member> {
        Some(Member {
            wave: stage(&reference_of(key, api_version)?),
            api_version: api_version.to_owned(),
            uid: UNCONFIRMED.to_owned(),
            token: token.to_owned(),
            ..Member::default()
        })
    }

    /// Tells whether `live` is this member: it bears its token, or is the same object and no other bundle's.
    pub fn is(&self, live: &Live) -> bool {
        marks::bears(live, &self.token) || (live.uid() == self.uid && Marks::of(&live.object).token.is_empty())
    }

    /// Tells whether the bundle may delete `live` as this member.
    pub fn may_delete(&self, live: &Live) -> bool {
        if self.is_helms { self.is(live) } else { marks::bears(live, &self.token) }
    }
}

impl BundleState {
    /// Reads a state. A null one has no objects.
    pub fn of(state: &Value, private: &Private) -> BundleState {
        let mut applied = if state.is_null() { AppliedObjects::default() } else { private.bundle.clone() };
        // Terraform deletes a tainted resource without its private state.
        if applied.token.is_empty() {
            state.get("token").as_str().unwrap_or_default().clone_into(&mut applied.token);
        }
        let objects = state.get("objects").as_map().into_iter().flatten();
        let shown = objects.filter_map(|(key, text)| Some((key.clone(), text.as_str()?.to_owned()))).collect();
        BundleState { applied, shown }
    }

    /// Gives the key and the reference of each member.
    pub fn references(&self) -> Vec<(String, Reference)> {
        let each = |(key, member): (&String, &Member)| Some((key.clone(), reference_of(key, &member.api_version)?));
        self.applied.members.iter().filter_map(each).collect()
    }

    /// Gives what `objects` shows for `key`, without its repair. Null if it shows nothing.
    pub fn outline(&self, key: &str) -> Json {
        let mut outline = self.shown.get(key).and_then(|text| parse_json(text.as_bytes()).ok()).unwrap_or_default();
        if let Json::Object(top) = &mut outline {
            top.remove(REPAIR);
        }
        outline
    }

    /// Gives the keys of the members that an apply prunes, if its source has the objects and hooks in `declared`. What no
    /// plan has shown leaving stays for the next, and a plan names what leaves a Helm release.
    pub fn leaving(&self, declared: &BTreeSet<String>) -> BTreeSet<String> {
        let shown =
            self.applied.members.iter().filter(|(key, member)| member.is_helms || self.shown.contains_key(*key));
        shown.map(|(key, _)| key).filter(|key| !declared.contains(*key)).cloned().collect()
    }

    pub fn insert(&mut self, key: &str, member: Member, mut outline: Json) {
        if let Some(repair) = member.repair
            && let Json::Object(top) = &mut outline
        {
            let words = match repair {
                Repair::Unready => "not ready when the last apply ended",
                Repair::Unmarked => "its labels were changed outside Terraform",
            };
            top.insert(REPAIR.to_owned(), words.into());
        }
        self.shown.insert(key.to_owned(), to_text(&outline));
        self.applied.members.insert(key.to_owned(), member);
    }

    pub fn note_repair(&mut self, key: &str, repair: Repair) {
        if self.shown.contains_key(key)
            && let Some(member) = self.applied.members.get(key).cloned()
        {
            self.insert(key, Member { repair: Some(repair), ..member }, self.outline(key));
        }
    }

    /// Puts every member into `objects`, which is all that is left of a tainted resource.
    pub fn show_every_member(&mut self) {
        for (key, member) in &self.applied.members {
            self.shown.entry(key.clone()).or_insert_with(|| to_text(&json!({ "apiVersion": member.api_version })));
        }
    }

    pub fn remove(&mut self, key: &str) {
        self.applied.members.remove(key);
        self.shown.remove(key);
    }

    /// Gives `state` with these objects. Its token stays as it was planned, unless that is unknown.
    pub fn into_stored(self, mut state: Value) -> Stored<Private> {
        let objects = self.shown.into_iter().map(|(key, text)| (key, Value::String(text))).collect();
        state.set_at(&["objects"], Value::Map(objects));
        if *state.get("token") == Value::Unknown {
            state.set_at(&["token"], self.applied.token.as_str().into());
        }
        Stored { state, private: Private { bundle: self.applied }, identity: Value::Null }
    }
}
