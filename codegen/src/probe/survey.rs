//! Finds, for the fields of one resource, small drafts that the server takes.

use std::collections::BTreeMap;

use keelson_model::{Field, Rule, Wire};
use keelson_schema::{Unset, Value};

use super::Target;
use super::draft::{Draft, is_required};
use super::layout::{Layout, has_key, parent, way};
use super::mend::{Goal, Mended, mend};
use super::questioner::Questioner;
use super::values::{alternatives, candidates, proves};
use crate::Error;

/// How many fields of a block are tried to fill it.
const MOST_FILLINGS: usize = 8;
/// How many other values are sought for a field, and how many objects are mended to find one.
const MOST_OTHERS: usize = 2;

pub struct Survey<'a> {
    pub layout: Layout<'a>,
    pub questioner: Questioner<'a>,
    found: BTreeMap<String, Mended>,
}

impl<'a> Survey<'a> {
    pub fn new(layout: Layout<'a>, target: &'a Target) -> Self {
        Survey { layout, questioner: Questioner::new(layout, target), found: BTreeMap::new() }
    }

    /// Finds a draft with a field. The empty path gives the least one.
    pub fn draft_with(&mut self, path: &str) -> Result<Mended, Error> {
        if let Some(found) = self.found.get(path) {
            return Ok(found.clone());
        }
        let mended = self.search(path)?;
        self.found.insert(path.to_owned(), mended.clone());
        Ok(mended)
    }

    /// Finds a draft in which a field says something, which an empty block may not.
    pub fn draft_proving(&mut self, path: &str) -> Result<Mended, Error> {
        let inner = self.layout.descendants(path).into_iter().filter(|(_, field)| field.nested().is_none());
        for (inner, _) in inner.take(MOST_FILLINGS) {
            if let Ok(draft) = self.draft_with(&inner)? {
                return Ok(Ok(draft));
            }
        }
        self.draft_with(path)
    }

    /// Finds a few drafts that differ from `draft` in the value of a field, and in nothing else.
    pub fn with_other_values(&mut self, draft: &Draft, path: &str) -> Result<Vec<Draft>, Error> {
        let mut others = Vec::new();
        for value in self.alternatives(draft, path) {
            let mut other = draft.clone();
            other.0.insert(path.to_owned(), value);
            if others.len() < MOST_OTHERS && self.questioner.takes(&other)? {
                others.push(other);
            }
        }
        Ok(others)
    }

    /// Finds a draft with another value for a field or without it, and with whatever else that takes.
    pub fn mended_for_a_change(&mut self, draft: &Draft, path: &str) -> Result<Option<Draft>, Error> {
        for value in self.alternatives(draft, path).into_iter().take(MOST_OTHERS) {
            let start = draft.with(self.layout, path, value.clone());
            if let Ok(other) = mend(&mut self.questioner, start, Goal::Value(path, &value))? {
                return Ok(Some(other));
            }
        }
        if !self.is_removable(path) {
            return Ok(None);
        }
        let Ok(rest) = mend(&mut self.questioner, draft.without(path), Goal::Absence(path))? else { return Ok(None) };
        Ok(self.differ_in(draft, &rest, path)?.then_some(rest))
    }

    /// Tells whether the objects of two drafts differ in a field. The server may fill in the very value that one lacks.
    fn differ_in(&self, one: &Draft, other: &Draft, path: &str) -> Result<bool, Error> {
        Ok(self.questioner.stored(one, path)? != self.questioner.stored(other, path)?)
    }

    /// Tells whether the provider takes a field out of the object once the configuration lacks it.
    fn is_removable(&self, path: &str) -> bool {
        let stays = |field: &Field| matches!(field.unset, Unset::Assigned | Unset::Computed | Unset::Shared);
        self.layout.field(path).is_some_and(|field| !is_required(field) && !stays(field))
    }

    /// Gives `draft` without a field, if that can be removed and the server does without it.
    pub fn without(&mut self, draft: &Draft, path: &str) -> Result<Option<Draft>, Error> {
        if !self.is_removable(path) {
            return Ok(None);
        }
        let rest = draft.without(path);
        Ok((self.questioner.takes(&rest)? && self.differ_in(draft, &rest, path)?).then_some(rest))
    }

    fn alternatives(&self, draft: &Draft, path: &str) -> Vec<Value> {
        match (self.layout.field(path), draft.0.get(path)) {
            (Some(field), Some(present)) => alternatives(field, present, self.questioner.supported_values(path)),
            _ => Vec::new(),
        }
    }

    fn search(&mut self, path: &str) -> Result<Mended, Error> {
        let layout = self.layout;
        if path.is_empty() {
            let least = mend(&mut self.questioner, Draft::least(layout), Goal::Anything)?;
            return Ok(least.map_err(|last_word| format!("no object of its kind was accepted: {last_word}")));
        }
        let least = match self.draft_with("")? {
            Ok(least) => least,
            Err(last_word) => return Ok(Err(last_word)),
        };
        let Some(value) = first_value(layout, path) else { return Ok(Err("no value of its form is known".to_owned())) };

        let mut starts = match self.draft_with(parent(path))? {
            // It may have chosen another member of a one-of, and so may the least one.
            Ok(outer) => vec![outer, least, Draft::least(layout)],
            // The search for the block has tried its members, so no other is made.
            Err(last_word) => {
                let draft = least.with(layout, path, value);
                return Ok(if self.questioner.takes(&draft)? { Ok(draft) } else { Err(last_word) });
            }
        };
        starts.dedup();
        let mut last_word = None;
        for start in starts {
            match mend(&mut self.questioner, start.with(layout, path, value.clone()), Goal::Field(path))? {
                Ok(draft) => return Ok(Ok(draft)),
                Err(word) => last_word = last_word.or(Some(word)),
            }
        }
        Ok(Err(last_word.unwrap_or_default()))
    }
}

/// Gives the value to start from, which is null for a block.
fn first_value(layout: Layout, path: &str) -> Option<Value> {
    let field = layout.field(path)?;
    if field.nested().is_some() {
        return Some(Value::Null);
    }
    let hints = if path == "api_version" { vec![layout.api_version.to_owned()] } else { Vec::new() };
    candidates(field, &hints).into_iter().find(|value| proves(field, value))
}

/// Tells why the probe asks nothing about a field, if so.
pub fn why_left_to_a_person(layout: Layout, path: &str) -> Option<&'static str> {
    let is_variation = |other: &&keelson_model::Resource<_>| {
        other.endpoint.as_ref() == Some(layout.endpoint)
            && !other.is_twin()
            && other.hooks.len() < layout.resource.hooks.len()
    };
    if layout.model.of_mode(layout.resource.mode).any(|other| is_variation(&other)) {
        return Some("the provider's code decides which object it stands for");
    }
    for each in way(path) {
        let field = layout.field(each)?;
        // Those of a template are only passed on.
        if is_about_deletion(field) && !parent(each).contains('.') {
            return Some("it decides when the object is deleted, which a dry run does not show");
        }
        // A wait that is switched off waits for nothing.
        let acts = field.hook.is_some() && field.default.is_none();
        let goes_with_another = field.rules.iter().any(|rule| matches!(rule, Rule::Requires(_)));
        if matches!(field.wire, Wire::Through(_)) || (field.wire == Wire::Local && (acts || goes_with_another)) {
            return Some("the provider's code handles it, so the server cannot tell what it takes");
        }
    }
    None
}

fn is_about_deletion(field: &Field) -> bool {
    has_key(field, "finalizers") || has_key(field, "ownerReferences")
}
