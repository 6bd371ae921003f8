//! Writes by server-side apply, for manifests, typed custom resources and status.

mod applier;
pub mod drift;
pub mod fields;
pub mod guide;
mod mend;
pub mod pointer;
pub mod rehearse;
pub mod waits;
pub mod write;

use keelson_schema::{Diagnostic, Json, Value};

use self::applier::conflicts;
use self::drift::Comparison;
use self::fields::FieldSets;
use super::cluster::ApiError;
use super::refusal::failure_on;
use super::target::Reference;
use crate::secrets::Secrets;

const DEFAULT_MANAGER: &str = "Terraform";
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
}

pub struct Manager {
    name: String,
    /// The name that the last write was under.
    former: String,
    forces: bool,
    /// The attribute that sets `forces`.
    switch: &'static str,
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
        Manager { name, former, forces: planned.at(forces).as_bool() == Some(true), switch }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// What people and Terraform wrote of an object.
    pub fn authored<'a>(&self, live: &'a Json) -> FieldSets<'a> {
        FieldSets::of(live, |entry| {
            entry["subresource"].is_null() && self.is_author(entry["manager"].as_str().unwrap_or_default())
        })
    }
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
        let rivals: Vec<_> = rivals.map(|(field, manager)| format!("{field} is managed by {manager:?}.")).collect();
        let mut diagnostic = failure_on(action, subject, error);
        if !rivals.is_empty() {
            let advice = format!("Leave it out of the configuration, or take it over with {}.", self.manager.switch);
            diagnostic.detail = format!("{}\n\n{advice}", rivals.join("\n"));
        }
        self.redact(std::slice::from_mut(&mut diagnostic), live);
        diagnostic
    }

    fn redact(&self, diagnostics: &mut [Diagnostic], live: &Json) {
        if self.reference.is("", "Secret") && !diagnostics.is_empty() {
            let mut secrets = Secrets::default();
            [&self.old, &self.new, live].into_iter().for_each(|object| secrets.add_data(object));
            secrets.redact(diagnostics);
        }
    }

    /// An error for each value in `sent` that the server did not store.
    fn dropped(&self, sent: &Json, answer: &Json) -> Vec<Diagnostic> {
        let root = Comparison {
            live: answer,
            known: None,
            owners: FieldSets::all(answer),
            pointer: String::new(),
            exempt: &self.computed,
        };
        let each = |pointer: String| {
            let summary = format!("The server drops {} of {}", pointer::display(&pointer), self.reference);
            if self.subresource.is_none() && pointer.starts_with("/status") {
                return Diagnostic::warning(
                    summary,
                    "Status has its own subresource. Remove it, or use kubernetes_status.",
                );
            }
            let detail = "It is sent, but the stored object does not have it. Its feature gate may be off, or an admission \
                          webhook may remove it. Remove it from the configuration, or list it in a manifest's computed_fields.";
            Diagnostic::error(summary, detail)
        };
        root.dropped(sent).into_iter().map(each).collect()
    }
}

fn hold_unchanged(old: &Json, new: &mut Json, live: &Json) {
    match new {
        Json::Object(map) => map.iter_mut().for_each(|(key, value)| hold_unchanged(&old[key], value, &live[key])),
        new if new == old && !live.is_null() => *new = live.clone(),
        _ => {}
    }
}
