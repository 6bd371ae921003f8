//! What an object has that its replacement would not: the entries that others wrote, and its scale.

use keelson_schema::{Claim, Diagnostic, FieldSets, Json, ManagerRole, put_at};

use super::not_in_place;
use crate::common::advice::in_brief;
use crate::common::json::members;
use crate::kubernetes::config::Settings;
use crate::kubernetes::kinds::rules::Edit;
use crate::kubernetes::object::managers::{DEFAULT_MANAGER, has_patches, writer};
use crate::kubernetes::object::{Reference, SchemaCursor};

const REPLICAS: &str = "/spec/replicas";

/// An edit that takes a new object.
pub struct Replacement<'a> {
    pub reference: &'a Reference,
    pub edit: Edit<'a>,
    /// Our field manager.
    pub manager: &'a str,
}

impl Replacement<'_> {
    /// Whether an object of this kind can have anything to lose.
    pub fn may_lose(reference: &Reference) -> bool {
        let traits = reference.traits();
        traits.shared_entries.is_some() || traits.pod_template.is_some()
    }

    /// Gives the refusal if the object could not be read, and others may have written entries to it.
    pub fn refuse_unread(reference: &Reference, error: &Diagnostic) -> Option<Diagnostic> {
        reference.traits().shared_entries?;
        let detail = format!(
            "The change takes a new object, and whether others have written keys to this one cannot be told: {}",
            error.detail
        );
        Some(not_in_place(reference, &detail))
    }

    /// Gives the refusal if others have written entries that no configuration would write again.
    pub fn refuse_losing_entries(&self, settings: &Settings) -> Option<Diagnostic> {
        self.reference.traits().shared_entries?;
        let Edit { old, new, live } = self.edit;
        let schema = SchemaCursor::offline(self.reference);

        let mut lost = Vec::new();
        for (field, entries) in members(live).iter().filter(|(field, _)| schema.key(field).is_map()) {
            let owners = FieldSets::all(live).field(field);
            for key in members(entries).keys() {
                let is_configured = !old[field][key].is_null() || !new[field][key].is_null();
                let owners = owners.field(key);
                if !is_configured && owners.is_owned() && owners.claims().all(|claim| self.is_others(settings, &claim))
                {
                    lost.push(key.clone());
                }
            }
        }
        if lost.is_empty() {
            return None;
        }
        let detail = format!(
            "The change takes a new object, which would lack the keys that others have written: {}. Configure them, or \
             remove them from the object first.",
            in_brief(&lost)
        );
        Some(not_in_place(self.reference, &detail))
    }

    /// Gives the warning that the new object does not get the scale which the configuration leaves to others.
    pub fn warn_of_lost_scale(&self) -> Option<Diagnostic> {
        let replicas = unconfigured_scale(self.edit.new, self.edit.live).filter(|replicas| **replicas != 1)?;
        let detail = format!(
            "It has {replicas} replicas, which the configuration does not set. To start the new object with as many, set them."
        );
        Some(Diagnostic::warning(format!("The new {} starts with 1 replica", self.reference), detail))
    }

    /// Whether a claim is neither Terraform's nor a controller's, both of which write their entries again.
    fn is_others(&self, settings: &Settings, claim: &Claim) -> bool {
        let is_terraforms = [self.manager, DEFAULT_MANAGER].contains(&claim.manager()) || has_patches(claim);
        !is_terraforms
            && !matches!(writer(settings, claim), ManagerRole::Own | ManagerRole::Predecessor | ManagerRole::Controller)
    }
}

/// Gives `successor` the scale of `live`, unless it has its own.
pub fn keep_scale(successor: &mut Json, live: &Json) {
    if let Some(replicas) = unconfigured_scale(successor, live) {
        put_at(successor, REPLICAS, replicas.clone());
    }
}

fn unconfigured_scale<'a>(new: &Json, live: &'a Json) -> Option<&'a Json> {
    if new.pointer(REPLICAS).is_some_and(|replicas| !replicas.is_null()) {
        return None;
    }
    live.pointer(REPLICAS)
}
