//! The errors and warnings of a server-side apply.

use keelson_schema::{Diagnostic, FieldSets, Json, Path};

use super::applier::Applier;
use super::drift::{Comparison, Terms};
use super::intent::Intent;
use crate::common::secrets::Secrets;
use crate::kubernetes::client::ApiError;
use crate::kubernetes::object::{Reference, failure_on};

impl Intent {
    pub(super) fn failure(&self, action: &str, subject: &Reference, error: &ApiError, live: &Json) -> Diagnostic {
        let rivals = error.conflicts().filter(|(_, manager)| !self.manager.is_author(manager));
        let rivals: Vec<_> = rivals.map(|(field, manager)| (field.to_owned(), manager.to_owned())).collect();
        let mut diagnostic = self.conflict(subject, rivals).unwrap_or_else(|| failure_on(action, subject, error));
        self.redact(std::slice::from_mut(&mut diagnostic), live);
        diagnostic
    }

    /// An error for what the update would take from others without force.
    pub(super) fn contest(&self, applier: &Applier, live: &Json) -> Option<Diagnostic> {
        let rivals = applier
            .contested(live)
            .into_iter()
            .map(|(pointer, manager)| (Path::of_pointer(&pointer).to_string(), manager));
        self.conflict(applier.target, rivals.collect())
    }

    fn conflict(&self, subject: &Reference, rivals: Vec<(String, String)>) -> Option<Diagnostic> {
        let lines: String =
            rivals.iter().map(|(field, manager)| format!("{field} is managed by {manager:?}.\n")).collect();
        let detail =
            format!("{lines}\nLeave it out of the configuration, or take it over with {}.", self.manager.switch);
        (!rivals.is_empty()).then(|| Diagnostic::error(format!("Cannot update {subject}"), detail))
    }

    pub(super) fn redact(&self, diagnostics: &mut [Diagnostic], live: &Json) {
        if self.reference.is("", "Secret") && !diagnostics.is_empty() {
            let mut secrets = Secrets::default();
            [&self.old, &self.new, live].into_iter().for_each(|object| secrets.add_data(object));
            secrets.redact(diagnostics);
        }
    }

    /// An error for each value that was sent and that the server did not store, and a warning for each that it changed.
    pub(super) fn discrepancies(&self, applier: &Applier, answer: &Json) -> Vec<Diagnostic> {
        let terms = Terms { manager: &self.manager.name, exempt: &self.computed, has_sent_nulls: false };
        let root = Comparison::new(&terms, applier.cursor, answer, None, FieldSets::all(answer));
        let dropped = |pointer: String| {
            let summary = format!("The server drops {} of {}", Path::of_pointer(&pointer), self.reference);
            if self.subresource.is_none() && pointer.starts_with("/status") {
                return Diagnostic::warning(
                    summary,
                    "Status has its own subresource. Remove it, or use kubernetes_status.",
                );
            }
            let cause = if self.reference.is_in_built_in_group() {
                "Its feature gate may be off"
            } else {
                "The schema in its CRD may not have it, so that the server prunes it"
            };
            let exemption = if self.manager.can_exempt { ", or list it in a manifest's computed_fields" } else { "" };
            let detail = format!(
                "It is sent, but the stored object does not have it. {cause}, or an admission webhook may remove it. \
                 Remove it from the configuration{exemption}."
            );
            Diagnostic::error(summary, detail)
        };
        let changed = |(pointer, is_accepted): (String, bool)| {
            let outlook = if is_accepted {
                "Plans accept that value; any other is drift."
            } else if !self.manager.can_exempt {
                "Plans show it as drift until you configure that value, or leave the field out."
            } else {
                "Plans show it as drift until you configure that value, or list it in computed_fields or ignore_changes."
            };
            let detail = format!("It stored another value, most likely on the word of an admission webhook. {outlook}");
            Diagnostic::warning(
                format!("The server changed {} of {}", Path::of_pointer(&pointer), self.reference),
                detail,
            )
        };
        // What is unchanged may not have been sent.
        let is_sent = |(pointer, _): &(String, bool)| {
            applier.old.pointer(pointer) != applier.new.pointer(pointer)
                && (self.subresource.is_some() || !pointer.starts_with("/status"))
        };
        let changes = root.changed(&applier.new).into_iter().filter(is_sent).map(changed);
        root.dropped(&applier.new).into_iter().map(dropped).chain(changes).collect()
    }
}
