//! Searches for a draft that the server takes, by answering its objections one at a time.

use std::collections::BTreeSet;

use heck::ToSnakeCase;
use keelson_model::{Field, Shape, Wire};
use keelson_schema::{Json, Scalar, Value};

use super::draft::{Draft, is_required};
use super::layout::{Layout, is_within, join, parent, way};
use super::questioner::{Objection, Objections, Questioner};
use super::values::{MAP_KEYS, candidates, listed_values, proves, quoted};
use crate::Error;

/// How many drafts one search may try.
const MOST_DRAFTS: usize = 400;
/// How many remedies that only change an objection are followed.
const MOST_SETBACKS: usize = 3;
/// How many members of a new block are tried with it.
const MOST_MEMBERS: usize = 6;
const MOST_OBJECTIONS_IN_A_ROW: usize = 16;
const SUPPORTED: &str = "supported values:";

/// A draft that the server takes, or else its last word.
pub type Mended = Result<Draft, String>;

/// `target` is the path that has to stay, with a value that proves it.
pub fn mend(questioner: &mut Questioner, start: Draft, target: &str) -> Result<Mended, Error> {
    let objections = questioner.try_create(&start)?;
    let last_word = objections.first().map(|first| first.message.clone()).unwrap_or_default();
    let mut search = Search { questioner, target, tried: BTreeSet::new(), answered: Vec::new() };
    Ok(search.answer(start, &objections)?.ok_or(last_word))
}

struct Search<'a, 'b> {
    questioner: &'a mut Questioner<'b>,
    target: &'a str,
    tried: BTreeSet<Draft>,
    /// The objections on the way to the present draft, none of which may come back.
    answered: Vec<(String, String)>,
}

impl Search<'_, '_> {
    fn answer(&mut self, draft: Draft, objections: &Objections) -> Result<Option<Draft>, Error> {
        // An objection that lists its answers comes first.
        let Some(objection) = objections.iter().min_by_key(|each| !each.message.contains(SUPPORTED)) else {
            return Ok(Some(draft));
        };
        if self.answered.len() >= MOST_OBJECTIONS_IN_A_ROW {
            return Ok(None);
        }
        self.answered.push(gist(objection));
        let mended = self.try_remedies(&draft, objection, objections.len())?;
        self.answered.pop();
        Ok(mended)
    }

    fn try_remedies(&mut self, draft: &Draft, objection: &Objection, count: usize) -> Result<Option<Draft>, Error> {
        let remedies = Remedies { layout: self.questioner.layout, draft, target: self.target, objection };
        // Those that bring up more objections than they answer are followed only after the others.
        let mut setbacks = Vec::new();
        for remedy in remedies.all() {
            if self.tried.len() >= MOST_DRAFTS || !self.keeps_target(&remedy) || !self.tried.insert(remedy.clone()) {
                continue;
            }
            let left = self.questioner.try_create(&remedy)?;
            if left.iter().any(|each| self.answered.contains(&gist(each))) {
                continue;
            }
            let is_about_the_same = |each: &Objection| each.path == objection.path && !each.message.contains(SUPPORTED);
            if left.len() > count || left.iter().any(is_about_the_same) {
                setbacks.push((remedy, left));
            } else if let Some(mended) = self.answer(remedy, &left)? {
                return Ok(Some(mended));
            }
        }

        setbacks.sort_by_key(|(_, left)| left.len());
        for (remedy, left) in setbacks.into_iter().take(MOST_SETBACKS) {
            if let Some(mended) = self.answer(remedy, &left)? {
                return Ok(Some(mended));
            }
        }
        Ok(None)
    }

    fn keeps_target(&self, draft: &Draft) -> bool {
        let Some(field) = self.questioner.layout.field(self.target) else { return true };
        draft.0.get(self.target).is_some_and(|value| field.nested().is_some() || proves(field, value))
    }
}

/// Gives an objection without the value that it quotes.
fn gist(objection: &Objection) -> (String, String) {
    let words = objection.message.rsplit(": ").next().unwrap_or_default();
    (objection.path.clone(), words.to_owned())
}

/// The edits that may answer one objection.
#[derive(Clone, Copy)]
struct Remedies<'a> {
    layout: Layout<'a>,
    draft: &'a Draft,
    target: &'a str,
    objection: &'a Objection,
}

impl Remedies<'_> {
    /// Gives them, the likeliest first.
    fn all(&self) -> Vec<Draft> {
        let path = if self.objection.path.is_empty() { self.target } else { &self.objection.path };
        let siblings = self.layout.members(parent(path));
        let removals: Vec<_> = siblings.iter().filter_map(|(sibling, _)| self.removal(sibling)).collect();
        let own = self.of_field(path);
        let named = self.of_named_fields(path);

        // Two fields that have to match may both be missing.
        let both = own.first().map(|draft| Remedies { draft, ..*self }.of_named_fields(path)).unwrap_or_default();

        let is_forbidden = self.objection.message.contains("Forbidden");
        let mut all = if is_forbidden {
            [Vec::from_iter(self.removal(path)), named, removals, own].concat()
        } else {
            [own, named, both, Vec::from_iter(self.removal(path)), removals].concat()
        };
        if self.objection.message.contains("Not found") {
            all.splice(0..0, self.referents(path));
        }
        for (sibling, field) in &siblings {
            if listed_values(field).is_some() || field.scalar() == Some(Scalar::Bool) {
                all.extend(self.each_value(sibling, field, &[]));
            } else {
                all.push(self.draft.with_any(self.layout, sibling));
            }
        }
        all
    }

    /// Gives the field other values or, if it is a block, its members.
    fn of_field(&self, path: &str) -> Vec<Draft> {
        let Some(field) = self.layout.field(path) else { return Vec::new() };
        if field.nested().is_none() {
            return self.other_values(path, field);
        }
        // The server may name the block for a value in it.
        let words: Vec<_> =
            quoted(self.reason()).into_iter().take(1).map(|word| Json::from(word).to_string()).collect();
        let mut drafts = Vec::new();
        for (inner, value) in self.draft.0.iter().filter(|(inner, _)| is_within(inner, path)) {
            let is_quoted = words.iter().any(|word| value.to_json().to_string().contains(word));
            if is_quoted && let Some(field) = self.layout.field(inner) {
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
        match self.objection.message.split_once(SUPPORTED) {
            Some((_, supported)) => {
                // A union's type is the name of its member.
                let is_on_the_way = |value: &String| self.target.split('.').any(|name| name == value.to_snake_case());
                let mut supported = quoted(supported);
                supported.sort_by_key(|value| !is_on_the_way(value));
                let mut drafts = self.each_value(path, field, &supported);
                drafts.truncate(if matches!(field.shape, Shape::Map(_)) { MAP_KEYS.len() } else { supported.len() });
                drafts
            }
            None => [self.each_value(path, field, &[]), self.each_value(path, field, &quoted(self.reason()))].concat(),
        }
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

    /// Sets or removes each field that the message names, in the blocks around the objection and the target.
    fn of_named_fields(&self, path: &str) -> Vec<Draft> {
        let hints: Vec<_> = self.words().map(str::to_owned).collect();
        let mut drafts = Vec::new();
        for block in way(path).chain(way(self.target)).chain([""]) {
            for (other, field) in self.layout.children(block) {
                let has_named_value = listed_values(field).is_some_and(|all| all.iter().any(|it| hints.contains(it)));
                if is_within(path, &other) || !(self.is_named(field) || has_named_value) {
                    continue;
                }
                if field.nested().is_some() {
                    drafts.extend(self.additions(&other, field, MOST_MEMBERS));
                } else if listed_values(field).is_some() {
                    drafts.extend(self.each_value(&other, field, &hints));
                } else {
                    drafts.extend(self.each_value(&other, field, &quoted(self.reason())).into_iter().take(4));
                }
                drafts.extend(self.removal(&other));
            }
        }
        drafts
    }

    fn each_value(&self, path: &str, field: &Field, hints: &[String]) -> Vec<Draft> {
        let with = |value: Value| self.draft.with(self.layout, path, value);
        candidates(field, hints).into_iter().map(with).collect()
    }

    fn removal(&self, path: &str) -> Option<Draft> {
        let is_removable = self.draft.has(path) && !is_required(self.layout.field(path)?);
        is_removable.then(|| self.draft.without(path))
    }

    fn is_named(&self, field: &Field) -> bool {
        matches!(&field.wire, Wire::Key(key) if self.words().any(|word| word.eq_ignore_ascii_case(key)))
    }

    /// Gives the message without the field's name, with which it starts.
    fn reason(&self) -> &str {
        self.objection.message.split_once(": ").map_or(&self.objection.message, |(_, reason)| reason)
    }

    fn words(&self) -> impl Iterator<Item = &str> {
        self.reason().split(|c: char| !c.is_alphanumeric())
    }
}
