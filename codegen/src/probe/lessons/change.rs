//! Learns a field's `change`.

use keelson_model::{Decision, Wire};
use keelson_schema::{Change, Unset};
use serde_json::json;

use super::{Lessons, api_type, applies, entry_of, open_questions};
use crate::Error;
use crate::probe::inquiry::{Inquiry, MOST_PLACES, Place};
use crate::probe::layout::{is_within, parent, way};
use crate::probe::naming::is_own_identity;
use crate::probe::verdict::Mutability;

#[derive(Default)]
pub struct Changes<'a> {
    /// The places of the blocks whose answer holds for all that is in them.
    answered: Vec<Place<'a>>,
}

impl<'a> Changes<'a> {
    pub fn learn(&mut self, inquiry: &mut Inquiry<'a>, place: &Place<'a>, lessons: &mut Lessons) -> Result<(), Error> {
        if place.layout.pointer(&place.path).is_none() || self.is_in_fixed_block(place) {
            return Ok(());
        }
        let mutability = inquiry.survey(place).mutability(&place.path)?;
        let is_asked = open_questions(place).flat_map(|question| &question.choices).any(|choice| choice.sets("change"));
        match (place.field.change, &mutability) {
            (Change::InPlace, Mutability::Free) if is_asked && has_fixed_variant(place) => {
                lessons
                    .leave_open(place, "it changes in place here, but that line would overrule a variant's `change`");
            }
            (Change::InPlace, Mutability::Free) if is_asked => {
                lessons.answer(api_type(place), place, Decision::Change, "in_place");
            }
            (Change::InPlace, Mutability::Partly(refusal)) if !place.field.decided.contains(&Decision::Change) => {
                lessons.contradict(place, &format!("it cannot always change, so give it a `change`: {refusal}"));
            }
            (Change::InPlace, Mutability::Unknown(why))
                if is_asked || !inquiry.survey(place).questioner.may_store() =>
            {
                lessons.leave_open(place, &format!("whether it can change is not known: {why}"));
            }
            // Its exemption says why it never changes by itself.
            (Change::InPlace, Mutability::Identity) if place.field.untestable.is_some() => {}
            (Change::InPlace, _) => self.answer(inquiry, place, &mutability, lessons)?,
            // Every kind takes new labels. Only a resource whose object does not stay has a reason to replace it for them.
            (_, Mutability::Free) if place.path == "metadata" => {}
            (_, Mutability::Free) => lessons.contradict(place, "it has a `change`, and the server takes one in place"),
            (own, _) => {
                if let Some(wanted) = change_for(place, &mutability)
                    && !is_close(own, wanted, place)
                {
                    lessons.contradict(place, &format!("the server asks for `change: {}`", word(wanted)));
                }
            }
        }
        Ok(())
    }

    /// Writes the `change` for a mutability, if that is the same wherever the line would apply.
    fn answer(
        &mut self,
        inquiry: &mut Inquiry<'a>,
        place: &Place<'a>,
        mutability: &Mutability,
        lessons: &mut Lessons,
    ) -> Result<(), Error> {
        let Some(change) = change_for(place, mutability) else { return Ok(()) };
        let inner = place.layout.children(&place.path);
        let is_said_within = !inner.is_empty() && inner.iter().all(|(_, field)| field.change == Change::Replace);
        if place.field.wire == Wire::Inline || is_said_within {
            return Ok(());
        }
        let entry = entry_of(inquiry.model, place.block);
        let is_affected = |other: &&Place<'a>| {
            other.field.name == place.field.name
                && applies(inquiry.model, entry, other.block)
                && !self.is_in_fixed_block(other)
        };
        let affected: Vec<_> = inquiry.places.iter().filter(is_affected).cloned().collect();

        if !affected.iter().all(|other| is_own_identity(&other.path)) {
            let has_untested_place = inquiry.untested_blocks().iter().any(|id| applies(inquiry.model, entry, id));
            let mut holds_everywhere = affected.len() <= MOST_PLACES && !has_untested_place;
            for other in &affected {
                holds_everywhere = holds_everywhere
                    && change_for(other, &inquiry.survey(other).mutability(&other.path)?) == Some(change);
            }
            if !holds_everywhere {
                let finding = format!(
                    "the server asks for `change: {}` here, but {entry} has other places too. Say it of a block around \
                     it, or of a variant",
                    word(change)
                );
                lessons.contradict(place, &finding);
                return Ok(());
            }
        }
        lessons.answer(entry, place, Decision::Change, &word(change));
        if matches!(mutability, Mutability::Fixed(_) | Mutability::FixedOnceSet) && place.field.nested().is_some() {
            self.answered.extend(affected);
        }
        Ok(())
    }

    fn is_in_fixed_block(&self, place: &Place) -> bool {
        let outer = parent(&place.path);
        let is_around =
            |block: &Place| block.layout.resource.name == place.layout.resource.name && is_within(outer, &block.path);
        let mut fields = way(outer).filter_map(|each| place.layout.field(each));
        !fields.all(crate::coverage::is_in_place) || self.answered.iter().any(is_around)
    }
}

/// Tells whether a variant of a field's type has a `change` for all its fields.
fn has_fixed_variant(place: &Place) -> bool {
    let mut variants = place.layout.model.blocks.values().filter(|block| block.api_type == api_type(place));
    variants.any(|block| block.change != Change::InPlace)
}

/// Gives the `change` for a mutability. `None` if it needs none, or none fits.
fn change_for(place: &Place, mutability: &Mutability) -> Option<Change> {
    match mutability {
        // The server has given it a value in every object that was tried, but may not in all.
        Mutability::Fixed(_) if place.field.unset == Unset::Assigned => Some(Change::ReplaceOnceSet),
        Mutability::Fixed(_) | Mutability::Identity => Some(Change::Replace),
        Mutability::FixedOnceSet => Some(Change::ReplaceOnceSet),
        Mutability::FixedIfLocked => Some(Change::ReplaceIfImmutable),
        Mutability::FixedMembers => Some(Change::ReplaceMembers),
        Mutability::Unremovable => Some(Change::RefuseRemoval),
        Mutability::Free | Mutability::Partly(_) | Mutability::Unknown(_) => None,
    }
}

/// Tells whether an override's `change` keeps the same updates from being made in place as the server's does.
fn is_close(own: Change, wanted: Change, place: &Place) -> bool {
    match (own, wanted) {
        (Change::Refuse, Change::Replace) | (Change::ReplaceRemoval, Change::RefuseRemoval) => true,
        (Change::Replace, Change::ReplaceOnceSet) => place.field.unset == Unset::Assigned,
        _ => own == wanted,
    }
}

/// Gives a `change` as an override spells it.
fn word(change: Change) -> String {
    json!(change).as_str().unwrap_or_default().to_owned()
}
