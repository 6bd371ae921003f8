//! Finds out what a change to a field takes.
//!
//! Each update that is tried is between two objects that the server would create. Only that makes a refusal a proof.

use keelson_model::Field;
use keelson_schema::{Json, Scalar, Value};

use super::draft::Draft;
use super::layout::{is_within, join, parent};
use super::objection::Objection;
use super::questioner::Update;
use super::survey::{Survey, why_left_to_a_person};
use crate::Error;

/// How many of the fields within a block are asked about.
const MOST_INNER_FIELDS: usize = 20;
/// How many of the fields beside one that tells nothing.
const MOST_SIBLINGS: usize = 4;
/// The attribute that `replace_if_immutable` goes by.
const LOCK: &str = "immutable";

#[derive(Clone, PartialEq)]
pub enum Mutability {
    /// The server takes a change, and refuses none of the field as a whole.
    Free,
    /// It refuses every change, with this objection.
    Fixed(Objection),
    /// It says which object it is.
    Identity,
    FixedOnceSet,
    FixedIfLocked,
    /// A list's items can change, but not come or go.
    FixedMembers,
    Unremovable,
    /// The server refuses some changes, or only for now, in these words.
    Partly(String),
    /// No update was told, for this reason.
    Unknown(String),
}

/// The replies to the updates of one field.
#[derive(Default)]
struct Replies {
    changes: Vec<Update>,
    addition: Option<Update>,
    removal: Option<Update>,
}

impl Survey<'_> {
    pub fn mutability(&mut self, path: &str) -> Result<Mutability, Error> {
        let mut own = self.own_mutability(path)?;
        if matches!(own, Mutability::Unknown(_))
            && let Some(objection) = self.objection_to_all_beside(path)?
        {
            own = Mutability::Fixed(objection);
        }
        let Some(nested) = self.layout.field(path).and_then(Field::nested) else { return Ok(own) };
        if !matches!(own, Mutability::Fixed(_) | Mutability::FixedOnceSet | Mutability::Unknown(_)) {
            return Ok(own);
        }

        let inner = self.layout.descendants(path);
        let mut objections = Vec::new();
        for (inner, _) in inner.iter().take(MOST_INNER_FIELDS) {
            match self.own_mutability(inner)? {
                Mutability::Fixed(objection) => objections.push(objection),
                Mutability::Unknown(_) => {}
                _ if matches!(own, Mutability::Fixed(_)) && nested.nesting.is_repeated() => {
                    return Ok(Mutability::FixedMembers);
                }
                _ => return Ok(Mutability::Free),
            }
        }

        // The fields that told nothing are fixed too if the server objects to the block as a whole.
        let is_about_all =
            |objection: &Objection| is_within(path, &objection.path) && !self.has_exception_within(objection, path);
        let is_proven = objections.len() == inner.len() || objections.iter().any(is_about_all);
        Ok(match (own, objections.into_iter().next()) {
            (Mutability::Unknown(why), None) => Mutability::Unknown(why),
            (Mutability::Unknown(_), Some(objection)) if is_proven => Mutability::Fixed(objection),
            (own, _) if is_proven => own,
            _ => Mutability::Unknown("the server has told too little of the fields in it".to_owned()),
        })
    }

    /// Finds an update that the server takes, and in which a field's value changes or goes.
    pub fn update_of(&mut self, path: &str) -> Result<Option<(Draft, Draft)>, Error> {
        let Ok(draft) = self.draft_with(path)? else { return Ok(None) };
        if let Some(updated) = self.updated_in(&draft, &draft, path)? {
            return Ok(Some((draft, updated)));
        }
        let Some(other) = self.mended_for_a_change(&draft, path)? else { return Ok(None) };
        for (from, to) in [(&draft, &other), (&other, &draft)] {
            if self.may_update(from, to)? {
                return Ok(Some((from.clone(), to.clone())));
            }
        }
        Ok(None)
    }

    /// Adds to an update from `created` to `updated` another value for a field, or else its removal, if need be with a block
    /// around it.
    pub fn updated_in(&mut self, created: &Draft, updated: &Draft, path: &str) -> Result<Option<Draft>, Error> {
        for other in self.with_other_values(updated, path)? {
            if self.may_update(created, &other)? {
                return Ok(Some(other));
            }
        }
        for outer in super::layout::way(path) {
            if let Some(rest) = self.without(updated, outer)?
                && self.may_update(created, &rest)?
            {
                return Ok(Some(rest));
            }
        }
        Ok(None)
    }

    /// Tells whether the provider would make an update in place, and the server take it as far as it can be asked.
    fn may_update(&mut self, from: &Draft, to: &Draft) -> Result<bool, Error> {
        let mut changed = from.0.keys().chain(to.0.keys()).filter(|path| from.0.get(*path) != to.0.get(*path));
        if !changed.all(|path| self.layout.is_free(path) && !self.questioner.naming.identifies(path)) {
            return Ok(false);
        }
        Ok(!self.questioner.may_store() || self.questioner.try_update(from, to)? == Update::Taken)
    }

    /// Finds a refusal of a sibling's change that lists all that can change, and not this field.
    fn objection_to_all_beside(&mut self, path: &str) -> Result<Option<Objection>, Error> {
        let siblings = self.layout.children(parent(path)).into_iter().filter(|(_, field)| field.nested().is_none());
        for (sibling, _) in siblings.take(MOST_SIBLINGS) {
            if let Mutability::Fixed(objection) = self.own_mutability(&sibling)? {
                let is_covered = !self.exceptions(&objection).is_empty() && !self.is_exception(&objection, path);
                return Ok(is_covered.then_some(objection));
            }
        }
        Ok(None)
    }

    /// Of a block, this tells only whether it can come and go.
    fn own_mutability(&mut self, path: &str) -> Result<Mutability, Error> {
        if let Some(why) = why_left_to_a_person(self.layout, path) {
            return Ok(Mutability::Unknown(why.to_owned()));
        }
        let draft = match self.draft_proving(path)? {
            Ok(draft) => draft,
            Err(last_word) => return Ok(Mutability::Unknown(last_word)),
        };
        if self.questioner.naming.identifies(path) {
            return Ok(Mutability::Identity);
        }
        if self.layout.pointer(path).is_none() {
            return Ok(Mutability::Unknown("the object does not have it".to_owned()));
        }
        if self.is_fixed_only_if_locked(&draft, path)? {
            return Ok(Mutability::FixedIfLocked);
        }
        let mut replies = self.replies(&draft, path)?;
        replies.keep_those_about(path);
        Ok(match replies.verdict() {
            Mutability::Fixed(objection) if self.is_exception(&objection, path) => {
                Mutability::Partly(objection.message)
            }
            verdict => verdict,
        })
    }

    fn replies(&mut self, draft: &Draft, path: &str) -> Result<Replies, Error> {
        let mut replies = Replies::default();
        let others = self.with_other_values(draft, path)?;
        for other in &others {
            replies.changes.push(self.questioner.try_update(draft, other)?);
        }
        let rest = draft.without(path);
        if self.without(draft, path)?.is_some() || self.stays_unset(&rest, path)? {
            replies.removal = Some(self.questioner.try_update(draft, &rest)?);
        }
        if others.is_empty() && replies.removal.is_none() {
            return self.replies_to_wider_change(draft, path);
        }
        if replies.verdict() == Mutability::Free && !others.is_empty() {
            return Ok(replies);
        }

        // It may take a change in one direction.
        if let Some(other) = others.first() {
            replies.changes.push(self.questioner.try_update(other, draft)?);
        }
        if replies.removal.is_some() {
            replies.addition = Some(self.questioner.try_update(&rest, draft)?);
        }
        Ok(replies)
    }

    /// Tries a change for which other fields have to change too.
    fn replies_to_wider_change(&mut self, draft: &Draft, path: &str) -> Result<Replies, Error> {
        let mut replies = Replies::default();
        // Another member of a one-of, in the place of this block, would tell nothing of the block.
        if self.layout.field(path).is_some_and(|field| field.nested().is_some()) {
            return Ok(replies);
        }
        let Some(other) = self.mended_for_a_change(draft, path)? else { return Ok(replies) };
        for (from, to) in [(draft, &other), (&other, draft)] {
            replies.changes.push(self.questioner.try_update(from, to)?);
        }
        Ok(replies)
    }

    /// Tells whether the server takes a draft that lacks a field, and leaves the field empty.
    fn stays_unset(&mut self, draft: &Draft, path: &str) -> Result<bool, Error> {
        Ok(self.questioner.takes(draft)? && self.questioner.stored(draft, path)? == Some(Json::Null))
    }

    fn is_fixed_only_if_locked(&mut self, draft: &Draft, path: &str) -> Result<bool, Error> {
        let lock = join(parent(path), LOCK);
        if self.layout.field(&lock).and_then(Field::scalar) != Some(Scalar::Bool) {
            return Ok(false);
        }
        let locked = draft.with(self.layout, &lock, Value::Bool(true));
        let Some(other) = self.with_other_values(&locked, path)?.into_iter().next() else { return Ok(false) };
        let is_refused = matches!(self.questioner.try_update(&locked, &other)?, Update::Refused(_));
        Ok(is_refused && self.questioner.try_update(&other.without(&lock), draft)? == Update::Taken)
    }

    fn is_exception(&self, objection: &Objection, path: &str) -> bool {
        self.exceptions(objection).iter().any(|exception| is_within(path, exception))
    }

    fn has_exception_within(&self, objection: &Objection, path: &str) -> bool {
        self.exceptions(objection).iter().any(|exception| is_within(exception, path))
    }

    /// Gives the fields that a refusal says can change at times, as a claim's request can once it is bound.
    fn exceptions(&self, objection: &Objection) -> Vec<String> {
        let listing = ["except", "other than"].iter().find_map(|words| objection.message.split_once(words));
        let names = listing.into_iter().flat_map(|(_, list)| list.split([' ', ',', '`', '\'']));
        let paths = names.map(|name| Draft::default().path_named(self.layout, &objection.path, name));
        paths.filter(|path| *path != objection.path).collect()
    }
}

impl Replies {
    /// Sets aside the refusals that are about another field.
    fn keep_those_about(&mut self, path: &str) {
        for reply in self.changes.iter_mut().chain(&mut self.addition).chain(&mut self.removal) {
            if let Update::Refused(objection) = reply
                && !objection.is_about(path)
            {
                *reply = Update::Untold(objection.message.clone());
            }
        }
    }

    fn verdict(&self) -> Mutability {
        let all = || self.changes.iter().chain(&self.addition).chain(&self.removal);
        let count_of_taken = all().filter(|reply| **reply == Update::Taken).count();
        let mut objections = Vec::new();
        let mut why_untold = "no second value was accepted, nor its removal";
        for reply in all() {
            match reply {
                Update::Taken => {}
                Update::Refused(objection) => objections.push(objection),
                Update::Untold(why) => why_untold = why,
            }
        }

        let Some(&objection) = objections.first() else {
            // An addition is often taken where nothing else is.
            let is_changed = self.changes.iter().chain(&self.removal).any(|reply| *reply == Update::Taken);
            return if is_changed { Mutability::Free } else { Mutability::Unknown(why_untold.to_owned()) };
        };
        let is_removal_refused = matches!(self.removal, Some(Update::Refused(_)));
        match count_of_taken {
            0 => Mutability::Fixed(objection.clone()),
            1 if self.addition == Some(Update::Taken) => Mutability::FixedOnceSet,
            _ if objections.len() == 1 && is_removal_refused => Mutability::Unremovable,
            _ => Mutability::Partly(objection.message.clone()),
        }
    }
}

impl std::fmt::Display for Mutability {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(match self {
            Mutability::Fixed(Objection { message, .. })
            | Mutability::Partly(message)
            | Mutability::Unknown(message) => message,
            Mutability::Free => "it changes only together with a field that replaces the object",
            Mutability::Identity => "it says which object it is",
            Mutability::FixedOnceSet
            | Mutability::FixedIfLocked
            | Mutability::FixedMembers
            | Mutability::Unremovable => "the server refuses it once the field is set",
        })
    }
}
