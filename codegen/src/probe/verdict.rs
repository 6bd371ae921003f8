//! What the replies to a field's updates prove.

use super::objection::Objection;
use super::questioner::Update;

#[derive(Clone, Debug, PartialEq)]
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
pub struct Replies {
    /// To other values.
    pub changes: Vec<Update>,
    /// Back from the first of those.
    pub reversal: Option<Update>,
    pub addition: Option<Update>,
    pub removal: Option<Update>,
    /// It is a block or a flag, so it has no value to change.
    pub is_only_present_or_absent: bool,
}

impl Replies {
    /// Sets aside the refusals that say nothing of the field.
    pub fn keep_refusals(&mut self, is_relevant: impl Fn(&Objection) -> bool) {
        let single = [&mut self.reversal, &mut self.addition, &mut self.removal];
        for reply in self.changes.iter_mut().chain(single.into_iter().flatten()) {
            if let Update::Refused(objection) = reply
                && !is_relevant(objection)
            {
                *reply = Update::Untold(objection.message.clone());
            }
        }
    }

    /// Tells whether the server has refused a change in one direction, and said nothing of it in the other.
    pub fn has_untold_change(&self) -> bool {
        let both = || self.changes.iter().chain(&self.reversal);
        both().any(|reply| reply.objection().is_some()) && both().any(|reply| matches!(reply, Update::Untold(_)))
    }

    pub fn verdict(&self) -> Mutability {
        let Some(objection) = self.all().find_map(Update::objection) else { return self.without_refusal() };
        let is_refused = |reply: &Update| reply.objection().is_some();
        let is_removal_refused = self.removal.as_ref().is_some_and(is_refused);
        let has_fixed_value = match &self.reversal {
            Some(reversal) => is_refused(reversal) && self.changes.iter().all(is_refused),
            None => self.changes.is_empty() && is_removal_refused,
        };
        let has_free_value = self.reversal.iter().chain(&self.changes).all(|reply| *reply == Update::Taken);

        if has_fixed_value && self.removal != Some(Update::Taken) {
            match &self.addition {
                None | Some(Update::Refused(_)) => return Mutability::Fixed(objection.clone()),
                Some(_) if self.reversal.is_some() || self.is_only_present_or_absent => {
                    return Mutability::FixedOnceSet;
                }
                Some(_) => {}
            }
        } else if has_free_value && is_removal_refused && self.addition == Some(Update::Taken) {
            return Mutability::Unremovable;
        }
        Mutability::Partly(objection.message.clone())
    }

    fn without_refusal(&self) -> Mutability {
        // An addition is often taken where nothing else is.
        if self.changes.iter().chain(&self.removal).any(|reply| *reply == Update::Taken) {
            return Mutability::Free;
        }
        let why = self.all().find_map(|reply| if let Update::Untold(why) = reply { Some(why.as_str()) } else { None });
        Mutability::Unknown(why.unwrap_or("no second value was accepted, nor its removal").to_owned())
    }

    fn all(&self) -> impl Iterator<Item = &Update> {
        self.changes.iter().chain(&self.reversal).chain(&self.addition).chain(&self.removal)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn objection() -> Objection {
        Objection { path: "spec".to_owned(), message: "no".to_owned(), is_alteration: false }
    }

    /// The letters stand for a change, its reversal, an addition and a removal: taken, refused, untold or not tried.
    fn verdict(letters: &str) -> Mutability {
        let mut replies = letters.chars().map(|letter| match letter {
            'T' => Some(Update::Taken),
            'R' => Some(Update::Refused(objection())),
            'U' => Some(Update::Untold("untold".to_owned())),
            _ => None,
        });
        let mut next = || replies.next().flatten();
        let changes = Vec::from_iter(next());
        Replies { changes, reversal: next(), addition: next(), removal: next(), ..Replies::default() }.verdict()
    }

    #[test]
    fn only_refusals_in_both_directions_fix_a_field() {
        for letters in ["RRRR", "RR--", "--RR"] {
            assert_eq!(verdict(letters), Mutability::Fixed(objection()), "{letters}");
        }
        for letters in ["RT--", "RU--", "TR--", "RRRT", "--TR", "--RT", "--UR"] {
            assert_eq!(verdict(letters), Mutability::Partly("no".to_owned()), "{letters}");
        }
    }

    #[test]
    fn the_lesser_restrictions_are_told_apart() {
        assert_eq!(verdict("RRTR"), Mutability::FixedOnceSet);
        assert_eq!(verdict("RRUR"), Mutability::FixedOnceSet);
        assert_eq!(verdict("TTTR"), Mutability::Unremovable);
        assert_eq!(verdict("T--T"), Mutability::Free);
        assert_eq!(verdict("UUTU"), Mutability::Unknown("untold".to_owned()));
    }
}
