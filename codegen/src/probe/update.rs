//! Finds the changes for a fixture's second step.

use super::draft::Draft;
use super::layout::way;
use super::questioner::Update;
use super::survey::Survey;
use crate::Error;

impl Survey<'_> {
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
        for outer in way(path) {
            if let Some(rest) = self.without(updated, outer)?
                && self.may_update(created, &rest)?
            {
                return Ok(Some(rest));
            }
        }
        Ok(None)
    }

    /// Tells whether the provider would make an update in place, and the server takes it.
    fn may_update(&mut self, from: &Draft, to: &Draft) -> Result<bool, Error> {
        let mut changed = from.0.keys().chain(to.0.keys()).filter(|path| from.0.get(*path) != to.0.get(*path));
        if !changed.all(|path| self.layout.is_free(path) && !self.questioner.naming.identifies(path)) {
            return Ok(false);
        }
        Ok(self.questioner.try_update(from, to)? == Update::Taken)
    }
}
