//! The edits to a draft that may answer one objection.

use heck::ToSnakeCase;
use keelson_model::{Field, Shape};
use keelson_schema::{Json, Scalar, Value};

use super::draft::{Draft, is_required};
use super::layout::{Layout, has_key, is_within, join, parent, way};
use super::objection::Objection;
use super::questioner::Observations;
use super::values::{MAP_KEYS, candidates};
use super::words::{self, capitalised, quoted};

/// How many members of a new block are tried with it.
const MOST_MEMBERS: usize = 6;
/// How many values are tried for a field that an objection only mentions.
const MOST_VALUES: usize = 4;

#[derive(Clone, Copy)]
pub struct Remedies<'a> {
    pub layout: Layout<'a>,
    pub observations: &'a Observations<'a>,
    pub draft: &'a Draft,
    /// The path that the draft is for.
    pub target: &'a str,
    pub objection: &'a Objection,
}

impl Remedies<'_> {
    /// Gives them, the likeliest first.
    pub fn all(&self) -> Vec<Draft> {
        let path = if self.objection.path.is_empty() { self.target } else { &self.objection.path };
        let siblings = self.layout.members(parent(path));
        let removal = Vec::from_iter(self.removal(path));
        let removals: Vec<_> = siblings.iter().filter_map(|(sibling, _)| self.removal(sibling)).collect();
        let own = self.of_field(path);
        let named = self.of_named_fields(path);

        // Two fields that have to match may both be missing.
        let both = own.first().map(|draft| Remedies { draft, ..*self }.of_named_fields(path)).unwrap_or_default();

        let mut all = if self.objection.message.contains("Forbidden") {
            [removal, named, removals, own].concat()
        } else if self.objection.message.contains("Not found") {
            [self.referents(path), own, named, removal].concat()
        } else {
            [own, named, both, removal, removals].concat()
        };
        for (sibling, field) in &siblings {
            if field.listed_values().is_some() || field.scalar() == Some(Scalar::Bool) {
                all.extend(self.each_value(sibling, field, &[]));
            } else {
                all.push(self.draft.with_any(self.layout, sibling));
            }
        }
        all.extend(self.namesakes(path));
        all.extend(self.referents(path));
        all
    }

    /// Gives the field other values or, if it is a block, its members.
    fn of_field(&self, path: &str) -> Vec<Draft> {
        let Some(field) = self.layout.field(path) else { return Vec::new() };
        if field.nested().is_none() {
            return self.other_values(path, field);
        }
        // The server may name the block for a value in it.
        let blamed = quoted(self.reason()).into_iter().next().map(|word| Json::from(word).to_string());
        let mut drafts = Vec::new();
        for (inner, value) in self.draft.0.iter().filter(|(inner, _)| is_within(inner, path)) {
            let is_blamed = blamed.as_ref().is_some_and(|word| value.to_json().to_string().contains(word));
            if is_blamed && let Some(field) = self.layout.field(inner) {
                drafts.extend(self.other_values(inner, field));
            }
        }
        if !self.draft.has(path) {
            drafts.push(self.draft.with_any(self.layout, path));
        }
        let mut members = self.layout.members(path);
        members.sort_by_key(|(_, member)| !self.is_named(member));
        drafts.extend(members.iter().flat_map(|(inner, member)| self.additions(inner, member, 0)));
        drafts
    }

    fn other_values(&self, path: &str, field: &Field) -> Vec<Draft> {
        let Some(mut supported) = self.objection.supported() else {
            return [self.each_value(path, field, &[]), self.each_value(path, field, &self.hints())].concat();
        };
        // A union's type is the name of its member.
        let is_on_the_way = |value: &String| self.target.split('.').any(|name| name == value.to_snake_case());
        supported.sort_by_key(|value| !is_on_the_way(value));
        let count = if matches!(field.shape, Shape::Map(_)) { MAP_KEYS.len() } else { supported.len() };
        let with = |value: Value| self.draft.with(self.layout, path, value);
        candidates(field, &supported).into_iter().take(count).map(with).collect()
    }

    /// Gives the draft with a field: a map with each kind of key, and a block alone and with each of its first `members`.
    fn additions(&self, path: &str, field: &Field, members: usize) -> Vec<Draft> {
        if matches!(field.shape, Shape::Map(_)) {
            return self.each_value(path, field, &[]).into_iter().take(MAP_KEYS.len()).collect();
        }
        let inner = self.layout.members(path).into_iter().take(members).map(|(inner, _)| inner);
        [path.to_owned()].into_iter().chain(inner).map(|path| self.draft.with_any(self.layout, &path)).collect()
    }

    /// Adds a named item to each list that a name at `path` may refer to.
    fn referents(&self, path: &str) -> Vec<Draft> {
        let outer = way(parent(path)).flat_map(|block| self.layout.children(parent(block)));
        let lists = outer.filter(|(_, field)| field.nested().is_some_and(|nested| nested.nesting.is_repeated()));
        lists.map(|(list, _)| self.draft.with_any(self.layout, &join(&list, "name"))).collect()
    }

    /// Sets the fields that have the name of the one at `path`. The server may validate a copy that it has made.
    fn namesakes(&self, path: &str) -> Vec<Draft> {
        let name = path.rsplit('.').next().unwrap_or_default();
        let near = way(self.target).flat_map(|block| self.layout.children(block));
        near.map(|(block, _)| self.draft.with_any(self.layout, &join(&block, name))).collect()
    }

    /// Sets or removes each field that the message names, first in the blocks around the objection and the target.
    fn of_named_fields(&self, path: &str) -> Vec<Draft> {
        let mentioned: Vec<_> = words::all(self.reason()).map(str::to_owned).collect();
        let mut drafts = Vec::new();
        // The message may ask for several at once.
        let mut with_all = self.draft.clone();
        for block in way(path).chain(way(self.target)).chain(self.draft.blocks()) {
            for (other, field) in self.layout.children(block) {
                let listed = field.listed_values().unwrap_or_default();
                let has_named_value = listed.iter().any(|value| mentioned.contains(value));
                if is_within(path, &other) || !(self.is_named(field) || has_named_value) {
                    continue;
                }
                if let Some(value) = listed.iter().find(|value| mentioned.contains(value))
                    && self.is_named(field)
                {
                    with_all = with_all.with(self.layout, &other, value.as_str().into());
                }
                if field.nested().is_some() {
                    drafts.extend(self.additions(&other, field, MOST_MEMBERS));
                } else {
                    let hints = if listed.is_empty() { self.hints() } else { mentioned.clone() };
                    let with = |value: Value| self.draft.with(self.layout, &other, value);
                    drafts.extend(candidates(field, &hints).into_iter().take(MOST_VALUES).map(with));
                }
                drafts.extend(self.removal(&other));
            }
        }
        drafts.push(with_all);
        drafts
    }

    /// Gives the draft with each value for a field, first with those that the server has taken elsewhere.
    fn each_value(&self, path: &str, field: &Field, hints: &[String]) -> Vec<Draft> {
        let observed = self.layout.block_id(parent(path)).and_then(|id| self.observations.get(&(id, &field.name)));
        let accepted = observed.into_iter().flat_map(|observed| observed.accepted.iter().cloned());
        accepted.chain(candidates(field, hints)).map(|value| self.draft.with(self.layout, path, value)).collect()
    }

    fn removal(&self, path: &str) -> Option<Draft> {
        let is_removable = self.draft.has(path) && !is_required(self.layout.field(path)?);
        is_removable.then(|| self.draft.without(path))
    }

    fn is_named(&self, field: &Field) -> bool {
        words::all(self.reason()).any(|word| has_key(field, word))
    }

    /// Gives the values that the message may suggest.
    fn hints(&self) -> Vec<String> {
        let advice = self.reason().rsplit(": ").next().unwrap_or_default();
        [quoted(advice), capitalised(advice), quoted(self.reason())].concat()
    }

    /// Gives the message without the field's name, with which it starts.
    fn reason(&self) -> &str {
        self.objection.message.split_once(": ").map_or(&self.objection.message, |(_, reason)| reason)
    }
}
