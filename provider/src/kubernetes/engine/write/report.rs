//! The errors and warnings of a write: conflicts, and what the server dropped or changed.

use std::fmt::Display;

use keelson_schema::{Diagnostic, Json, Path};

use super::applier::Applier;
use crate::kubernetes::client::ApiError;
use crate::kubernetes::engine::compare::{Changed, Comparison, Terms, null_pointers};
use crate::kubernetes::object::{Reference, failure_on};

/// Gives the error for a value that was sent and that the server did not store. `advice` says what to do.
pub fn dropped(place: impl Display, object: &Reference, advice: &str) -> Diagnostic {
    let cause = if object.is_in_built_in_group() {
        "Its feature gate may be off"
    } else {
        "The schema in its CRD may not have it, so that the server prunes it"
    };
    let detail = format!(
        "It is sent, but the stored object does not have it. {cause}, or an admission webhook may remove it. {advice}"
    );
    Diagnostic::error(format!("The server drops {place} of {object}"), detail)
}

/// Gives the warning for a value that the server stored as another. `outlook` says what plans make of that.
pub fn changed(place: impl Display, object: &Reference, outlook: &str) -> Diagnostic {
    let detail = format!("It stored another value, most likely on the word of an admission webhook. {outlook}");
    Diagnostic::warning(format!("The server changed {place} of {object}"), detail)
}

impl Applier<'_> {
    /// Gives the error for a write that failed.
    pub fn failure(&self, action: &str, error: &ApiError) -> Diagnostic {
        let rivals = error.conflicts().filter(|(_, manager)| !self.intent.manager.is_author(manager));
        let rivals = rivals.map(|(field, manager)| (field.to_owned(), manager.to_owned())).collect();
        self.conflict(rivals).unwrap_or_else(|| failure_on(action, self.target, error))
    }

    /// Gives an error for what the update would take from others without force.
    pub fn contest(&self, live: &Json) -> Option<Diagnostic> {
        let rivals = self.contested(live).into_iter();
        self.conflict(rivals.map(|(pointer, manager)| (Path::of_pointer(&pointer).to_string(), manager)).collect())
    }

    fn conflict(&self, rivals: Vec<(String, String)>) -> Option<Diagnostic> {
        if rivals.is_empty() {
            return None;
        }
        let lines: String =
            rivals.iter().map(|(field, manager)| format!("{field} is managed by {manager:?}.\n")).collect();
        let detail =
            format!("{lines}\nLeave it out of the configuration, or take it over with {}.", self.intent.manager.switch);
        Some(Diagnostic::error(format!("Cannot update {}", self.target), detail))
    }

    /// Gives an error for each value that was sent and that the server did not store, and a warning for each that it
    /// changed.
    pub fn discrepancies(&self, answer: &Json) -> Vec<Diagnostic> {
        let terms = Terms { manager: self.intent.manager.name(), exempt: &self.intent.computed, has_sent_nulls: false };
        let comparison = Comparison::of(self.target, self.schema, answer, &terms);

        let mut diagnostics: Vec<_> =
            comparison.dropped(&self.new).iter().map(|pointer| self.report_dropped(pointer)).collect();
        for change in comparison.changed(&self.new) {
            // What is unchanged may not have been sent.
            let is_sent = self.old.pointer(&change.pointer) != self.new.pointer(&change.pointer);
            if is_sent && !self.is_ignored_status(&change.pointer) {
                diagnostics.push(self.report_changed(&change));
            }
        }
        diagnostics
    }

    /// Warns of the nulls that an update stores and the plan does not show, because HashiCorp's provider sent none.
    pub fn late_nulls(&self, live: &Json) -> Option<Diagnostic> {
        let mut pointers = null_pointers(&self.new, "");
        pointers.retain(|pointer| self.old.pointer(pointer) == Some(&Json::Null) && live.pointer(pointer).is_none());
        if pointers.is_empty() {
            return None;
        }
        let paths: Vec<_> = pointers.iter().map(|pointer| Path::of_pointer(pointer).to_string()).collect();
        let detail = format!(
            "The object does not have them yet: {}. To leave a key out, remove it from the manifest.",
            paths.join(", ")
        );
        Some(Diagnostic::warning(format!("This update also stores the nulls of {}", self.intent.reference), detail))
    }

    fn report_dropped(&self, pointer: &str) -> Diagnostic {
        let advice = if self.intent.manager.can_exempt {
            "Remove it from the configuration, or list it in a manifest's computed_fields."
        } else {
            "Remove it from the configuration."
        };
        let error = dropped(Path::of_pointer(pointer), &self.intent.reference, advice);
        if self.is_ignored_status(pointer) {
            return Diagnostic::warning(
                error.summary,
                "Status has its own subresource. Remove it, or use kubernetes_status.",
            );
        }
        error
    }

    fn report_changed(&self, Changed { pointer, is_accepted }: &Changed) -> Diagnostic {
        let outlook = if *is_accepted {
            "Plans accept that value; any other is drift."
        } else if self.intent.manager.can_exempt {
            "Plans show it as drift until you configure that value, or list it in computed_fields or ignore_changes."
        } else {
            "Plans show it as drift until you configure that value, or leave the field out."
        };
        changed(Path::of_pointer(pointer), &self.intent.reference, outlook)
    }

    fn is_ignored_status(&self, pointer: &str) -> bool {
        self.intent.subresource.is_none() && pointer.starts_with("/status")
    }
}
