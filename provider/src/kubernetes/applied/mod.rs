//! Writes by server-side apply, for manifests, typed custom resources and status.

mod applier;
pub mod drift;
pub mod guide;
mod mend;
mod overwrite;
pub mod pointer;
pub mod rehearse;
pub mod sharing;
pub mod waits;
pub mod write;

use std::collections::BTreeSet;

use keelson_schema::{Diagnostic, FieldSets, Json, Value};

use self::applier::{Applier, conflicts};
use self::drift::{Comparison, Terms};
use super::cluster::ApiError;
use super::managers::{DEFAULT_MANAGER, FIELD_MANAGER, PREDECESSOR, UNRECORDED, is_controller, is_kubectl};
use super::refusal::failure_on;
use super::target::Reference;
use crate::private::Private;
use crate::secrets::Secrets;

/// In the state, this stands for a Secret's value that is not the configured one.
pub const UNSEEN: &str = "(a value set outside Terraform)";

/// One write.
pub struct Intent {
    pub type_name: &'static str,
    pub reference: Reference,
    /// The part of the object that was configured, as it is now. Null for a new object.
    pub old: Json,
    pub new: Json,
    pub uid: Option<String>,
    pub manager: Manager,
    /// The pointers at which the object keeps what it has, unless the configuration changes there.
    pub computed: Vec<String>,
    pub subresource: Option<&'static str>,
    /// See [`Private::drifted`].
    pub drifted: BTreeSet<String>,
    /// The plan allows a StatefulSet to be made again for its claim templates.
    pub may_remake: bool,
}

pub struct Manager {
    name: String,
    /// The name that the last write was under.
    former: String,
    forces: bool,
    /// The attribute that sets `forces`.
    switch: &'static str,
    adopted_from: Option<String>,
}

impl Manager {
    /// From `field_manager { name, force_conflicts }`.
    pub fn of_block(prior: &Value, planned: &Value) -> Manager {
        let switch = "force_conflicts = true in a field_manager block";
        Manager::new(prior, planned, &["field_manager", "name"], &["field_manager", "force_conflicts"], switch)
    }

    /// From `field_manager` and `force`.
    pub fn of_attributes(prior: &Value, planned: &Value) -> Manager {
        Manager::new(prior, planned, &["field_manager"], &["force"], "force = true")
    }

    fn new(prior: &Value, planned: &Value, name: &[&str], forces: &[&str], switch: &'static str) -> Manager {
        let [former, name] = [(prior, planned), (planned, prior)].map(|(state, other)| {
            if state.is_null() { other } else { state }.at(name).as_text().unwrap_or(DEFAULT_MANAGER).to_owned()
        });
        Manager { name, former, forces: planned.at(forces).as_bool() == Some(true), switch, adopted_from: None }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    #[must_use]
    pub fn adopting(self, private: &Private) -> Manager {
        Manager { adopted_from: private.adopted_from.clone(), ..self }
    }

    pub fn is_own(&self, manager: &str) -> bool {
        manager == self.name || manager == self.former
    }

    /// People, Terraform and whoever made an imported object write what a configuration may take over.
    pub fn is_author(&self, manager: &str) -> bool {
        self.is_own(manager)
            || is_kubectl(manager)
            || [FIELD_MANAGER, PREDECESSOR, UNRECORDED].contains(&manager)
            || self.adopted_from.as_deref() == Some(manager)
    }

    pub fn authored<'a>(&self, live: &'a Json) -> FieldSets<'a> {
        FieldSets::all(live).only(|claim| claim.entry["subresource"].is_null() && self.is_author(claim.manager()))
    }
}

/// The tool that made an object, going by who owns most of it. `None` if that is a person or Terraform.
pub fn creator(live: &Json) -> Option<String> {
    let all = FieldSets::all(live).only(|claim| claim.entry["subresource"].is_null() && !is_controller(claim));
    let size = |manager: &&str| all.only(|claim| claim.manager() == *manager).size();
    let largest = all.claims().map(|claim| claim.manager()).max_by_key(size)?;
    (!Manager::of_block(&Value::Null, &Value::Null).is_author(largest)).then(|| largest.to_owned())
}

impl Intent {
    /// Puts into `new` the live values that are not ours to change.
    fn hold(&self, old: &Json, new: &mut Json, live: &Json) {
        for pointer in &self.computed {
            if let (Some(old), Some(new), Some(live)) =
                (old.pointer(pointer), new.pointer_mut(pointer), live.pointer(pointer))
            {
                hold_unchanged(old, new, live);
            }
        }
        // `ignore_changes` hands the state's value back as the configuration's.
        for (key, value) in new.get_mut("data").and_then(Json::as_object_mut).into_iter().flatten() {
            if value == UNSEEN {
                *value = live["data"][key].clone();
            }
        }
    }

    fn failure(&self, action: &str, subject: &Reference, error: &ApiError, live: &Json) -> Diagnostic {
        let rivals = conflicts(error).filter(|(_, manager)| !self.manager.is_author(manager));
        let rivals: Vec<_> = rivals.map(|(field, manager)| (field.to_owned(), manager.to_owned())).collect();
        let mut diagnostic = self.conflict(subject, rivals).unwrap_or_else(|| failure_on(action, subject, error));
        self.redact(std::slice::from_mut(&mut diagnostic), live);
        diagnostic
    }

    /// An error for what the update would take from others without force.
    fn contest(&self, applier: &Applier, live: &Json) -> Option<Diagnostic> {
        let rivals =
            applier.contested(live).into_iter().map(|(pointer, manager)| (pointer::display(&pointer), manager));
        self.conflict(applier.target, rivals.collect())
    }

    fn conflict(&self, subject: &Reference, rivals: Vec<(String, String)>) -> Option<Diagnostic> {
        let lines: String =
            rivals.iter().map(|(field, manager)| format!("{field} is managed by {manager:?}.\n")).collect();
        let detail =
            format!("{lines}\nLeave it out of the configuration, or take it over with {}.", self.manager.switch);
        (!rivals.is_empty()).then(|| Diagnostic::error(format!("Cannot update {subject}"), detail))
    }

    fn redact(&self, diagnostics: &mut [Diagnostic], live: &Json) {
        if self.reference.is("", "Secret") && !diagnostics.is_empty() {
            let mut secrets = Secrets::default();
            [&self.old, &self.new, live].into_iter().for_each(|object| secrets.add_data(object));
            secrets.redact(diagnostics);
        }
    }

    /// An error for each value that was sent and that the server did not store, and a warning for each that it changed.
    fn discrepancies(&self, applier: &Applier, answer: &Json) -> Vec<Diagnostic> {
        let terms = Terms { manager: &self.manager.name, exempt: &self.computed, has_sent_nulls: false };
        let root = Comparison::new(&terms, applier.guide, answer, None, FieldSets::all(answer));
        let dropped = |pointer: String| {
            let summary = format!("The server drops {} of {}", pointer::display(&pointer), self.reference);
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
            let detail = format!(
                "It is sent, but the stored object does not have it. {cause}, or an admission webhook may remove it. \
                 Remove it from the configuration, or list it in a manifest's computed_fields."
            );
            Diagnostic::error(summary, detail)
        };
        let changed = |(pointer, is_accepted): (String, bool)| {
            let outlook = if is_accepted {
                "Plans accept that value; any other is drift."
            } else {
                "Plans show it as drift until you configure that value, or list it in computed_fields or ignore_changes."
            };
            let detail = format!("It stored another value, most likely on the word of an admission webhook. {outlook}");
            Diagnostic::warning(
                format!("The server changed {} of {}", pointer::display(&pointer), self.reference),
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

fn hold_unchanged(old: &Json, new: &mut Json, live: &Json) {
    match new {
        Json::Object(map) => map.iter_mut().for_each(|(key, value)| hold_unchanged(&old[key], value, &live[key])),
        new if new == old && !live.is_null() => *new = live.clone(),
        _ => {}
    }
}
