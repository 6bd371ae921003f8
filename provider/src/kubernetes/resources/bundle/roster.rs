//! A bundle's objects as its state has them: the ledger, and what `objects` shows.

use std::collections::BTreeMap;

use keelson_schema::{Json, Value, parse_json};

use super::key::reference_of;
use super::outline::to_text;
use crate::common::Stored;
use crate::common::bundle_ledger::{BundleLedger, Flaw, Member};
use crate::common::private::Private;
use crate::kubernetes::object::Reference;

/// The key under which an outline has its object's flaw, so that the next plan is not empty.
const FLAW: &str = "(bundle)";

pub struct Roster {
    pub ledger: BundleLedger,
    /// It lacks the members that a create has found in the cluster and no refresh has seen.
    pub shown: BTreeMap<String, String>,
}

impl Roster {
    /// A null state has an empty one.
    pub fn of(state: &Value, private: &Private) -> Roster {
        let shown = state.get("objects").as_map().into_iter().flatten();
        Roster {
            ledger: private.bundle.clone().filter(|_| !state.is_null()).unwrap_or_default(),
            shown: shown.filter_map(|(key, text)| Some((key.clone(), text.as_str()?.to_owned()))).collect(),
        }
    }

    pub fn references(&self) -> Vec<(String, Reference)> {
        let each = |(key, member): (&String, &Member)| Some((key.clone(), reference_of(key, &member.api_version)?));
        self.ledger.members.iter().filter_map(each).collect()
    }

    /// What `objects` shows for `key`, without its flaw. Null if nothing.
    pub fn outline(&self, key: &str) -> Json {
        let mut outline = self.shown.get(key).and_then(|text| parse_json(text.as_bytes()).ok()).unwrap_or_default();
        outline.as_object_mut().into_iter().for_each(|top| drop(top.remove(FLAW)));
        outline
    }

    pub fn insert(&mut self, key: &str, member: Member, mut outline: Json) {
        let words = member.flaw.map(|flaw| match flaw {
            Flaw::Unready => "not ready when the last apply ended",
            Flaw::Unmarked => "its labels were changed outside Terraform",
        });
        outline
            .as_object_mut()
            .into_iter()
            .for_each(|top| top.extend(words.map(|words| (FLAW.to_owned(), words.into()))));
        self.shown.insert(key.to_owned(), to_text(&outline));
        self.ledger.members.insert(key.to_owned(), member);
    }

    pub fn note_flaw(&mut self, key: &str, flaw: Flaw) {
        if let Some(member) = self.ledger.members.get(key).filter(|_| self.shown.contains_key(key)).cloned() {
            self.insert(key, Member { flaw: Some(flaw), ..member }, self.outline(key));
        }
    }

    pub fn remove(&mut self, key: &str) {
        self.ledger.members.remove(key);
        self.shown.remove(key);
    }

    /// `state`, with these objects.
    pub fn into_stored(self, mut state: Value) -> Stored {
        state.set_at(
            &["objects"],
            Value::Map(self.shown.into_iter().map(|(key, text)| (key, Value::String(text))).collect()),
        );
        Stored { state, private: Private { bundle: Some(self.ledger), ..Private::default() }, identity: Value::Null }
    }
}
