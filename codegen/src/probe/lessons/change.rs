//! Learns a field's `change`.

use keelson_model::{Decision, Wire};
use keelson_schema::{Change, Unset};

use super::{Lessons, api_type, applies, entry_of, open_questions};
use crate::Error;
use crate::probe::inquiry::{Inquiry, MOST_PLACES, Place};
use crate::probe::layout::{is_within, parent, way};
use crate::probe::mutability::Mutability;
use crate::probe::naming::is_own_identity;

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
        let is_asked = open_questions(place).flat_map(|question| &question.choices).any(|choice| choice.has("change:"));
        match (place.field.change, &mutability) {
            (Change::InPlace, Mutability::Free) if is_asked => {
                lessons.answer(api_type(place), place, Decision::Change, "in_place")
            }
            (Change::InPlace, Mutability::Partly(refusal)) => {
                lessons.leave_open(place, &format!("it cannot always change: {refusal}"));
            }
            (Change::InPlace, Mutability::Unknown(why))
                if is_asked || !inquiry.survey(place).questioner.may_store() =>
            {
                lessons.leave_open(place, &format!("whether it can change is not known: {why}"));
            }
            (Change::InPlace, _) => self.answer(inquiry, place, &mutability, lessons)?,
            (Change::Replace | Change::ReplaceOnceSet, Mutability::Free) => {
                lessons.contradict(place, "a change replaces the object, and the server takes one in place");
            }
            (Change::Replace, Mutability::FixedOnceSet) => {
                lessons.contradict(place, "adding it replaces the object, and the server takes that in place");
            }
            _ => {}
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
            let mut holds_everywhere = affected.len() <= MOST_PLACES;
            for other in &affected {
                holds_everywhere = holds_everywhere
                    && change_for(other, &inquiry.survey(other).mutability(&other.path)?) == Some(change);
            }
            if !holds_everywhere {
                let finding = format!(
                    "the server asks for `change: {change}` here, but {entry} has other places too. Say it of a block around \
                     it, or of a variant"
                );
                lessons.contradict(place, &finding);
                return Ok(());
            }
        }
        lessons.answer(entry, place, Decision::Change, change);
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

/// Gives the override's word for a mutability. `None` if it needs none, or none fits.
fn change_for(place: &Place, mutability: &Mutability) -> Option<&'static str> {
    match mutability {
        // The server has given it a value in every object that was tried, but may not in all.
        Mutability::Fixed(_) if place.field.unset == Unset::Assigned => Some("replace_once_set"),
        Mutability::Fixed(_) | Mutability::Identity => Some("replace"),
        Mutability::FixedOnceSet => Some("replace_once_set"),
        Mutability::FixedIfLocked => Some("replace_if_immutable"),
        Mutability::FixedMembers => Some("replace_members"),
        Mutability::Unremovable => Some("refuse_removal"),
        Mutability::Free | Mutability::Partly(_) | Mutability::Unknown(_) => None,
    }
}
