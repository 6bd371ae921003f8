//! Finds out what a change to a field takes.
//!
//! Each update that is tried is between two objects that the server would create. Only that makes a refusal a proof.

use keelson_model::Field;
use keelson_schema::{Json, Scalar, Value};

use super::draft::{Draft, is_required};
use super::layout::{is_within, join, parent, plural};
use super::objection::Objection;
use super::questioner::Update;
use super::survey::{Survey, why_left_to_a_person};
use super::verdict::{Mutability, Replies};
use crate::Error;

/// How many of the fields within a block are asked about.
const MOST_INNER_FIELDS: usize = 20;
/// How many of the fields beside one that tells nothing.
const MOST_SIBLINGS: usize = 4;
/// The attribute that `replace_if_immutable` goes by.
const LOCK: &str = "immutable";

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
                    // The server may list it as one that takes some new items.
                    return Ok(match self.listing_beside(path)? {
                        Some(objection) if self.is_exception(&objection, path) => Mutability::Partly(objection.message),
                        _ => Mutability::FixedMembers,
                    });
                }
                Mutability::Free => return Ok(Mutability::Free),
                _ => return Ok(Mutability::Unknown(format!("{inner} can change at times"))),
            }
        }

        // The fields that told nothing are fixed too if the server objects to the block as a whole.
        let is_about_all =
            |objection: &Objection| is_within(path, &objection.path) && !self.has_exception_within(objection, path);
        let is_listed = matches!(&own, Mutability::Fixed(it) if is_about_all(it) && !self.exceptions(it).is_empty());
        let is_proven = objections.len() == inner.len() || objections.iter().any(is_about_all) || is_listed;
        Ok(match (own, objections.into_iter().next()) {
            (Mutability::Unknown(why), None) => Mutability::Unknown(why),
            (Mutability::Unknown(_), Some(objection)) if is_proven => Mutability::Fixed(objection),
            (own, _) if is_proven => own,
            _ => Mutability::Unknown("the server has told too little of the fields in it".to_owned()),
        })
    }

    /// Finds a refusal that lists all that can change, and not this field.
    fn objection_to_all_beside(&mut self, path: &str) -> Result<Option<Objection>, Error> {
        // Behind a feature gate that is off, the list may lack a field that can change.
        let Ok(outer) = self.draft_with(parent(path))? else { return Ok(None) };
        let objections = self.questioner.try_create(&outer.with_any(self.layout, path))?;
        if objections.iter().any(|objection| objection.is_alteration) {
            return Ok(None);
        }
        Ok(self.listing_beside(path)?.filter(|objection| !self.is_exception(objection, path)))
    }

    /// Finds a refusal of a sibling's change that lists all that can change.
    fn listing_beside(&mut self, path: &str) -> Result<Option<Objection>, Error> {
        let siblings = self.layout.children(parent(path)).into_iter().filter(|(_, field)| field.nested().is_none());
        for (sibling, _) in siblings.take(MOST_SIBLINGS) {
            if let Mutability::Fixed(objection) = self.own_mutability(&sibling)? {
                let has_list = is_within(path, &objection.path) && !self.exceptions(&objection).is_empty();
                return Ok(has_list.then_some(objection));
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
        // The first value may be a special one, as a Service's cluster IP of `None` is.
        if replies.has_untold_change()
            && let Some(other) = self.with_a_change(&draft, path)?
        {
            replies = self.replies(&other, path)?;
        }
        Ok(match replies.verdict() {
            Mutability::Fixed(objection) if self.is_exception(&objection, path) => {
                Mutability::Partly(objection.message)
            }
            verdict => verdict,
        })
    }

    fn with_a_change(&mut self, draft: &Draft, path: &str) -> Result<Option<Draft>, Error> {
        let other = match self.with_other_values(draft, path)?.into_iter().next() {
            None => self.mended_for_a_change(draft, path)?,
            found => found,
        };
        Ok(other.filter(|other| other.has(path)))
    }

    fn replies(&mut self, draft: &Draft, path: &str) -> Result<Replies, Error> {
        let mut replies = self.try_updates(draft, path)?;
        replies.keep_refusals(|objection| objection.is_about(path));
        Ok(replies)
    }

    fn try_updates(&mut self, draft: &Draft, path: &str) -> Result<Replies, Error> {
        let scalar = self.layout.field(path).and_then(Field::scalar);
        let is_only_present_or_absent = scalar.is_none_or(|scalar| scalar == Scalar::Bool);
        let mut replies = Replies { is_only_present_or_absent, ..Replies::default() };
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
            replies.reversal = Some(self.questioner.try_update(other, draft)?);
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
        replies.changes.push(self.questioner.try_update(draft, &other)?);
        replies.reversal = Some(self.questioner.try_update(&other, draft)?);
        // An objection to a block around it may be to one of the other changes.
        replies.keep_refusals(|objection| objection.path == path || objection.path == plural(path));
        Ok(replies)
    }

    /// Tells whether the server takes a draft that lacks an optional field, and leaves the field empty.
    fn stays_unset(&mut self, draft: &Draft, path: &str) -> Result<bool, Error> {
        if self.layout.field(path).is_none_or(is_required) {
            return Ok(false);
        }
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
