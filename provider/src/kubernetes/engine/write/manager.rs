//! The field manager that a resource writes as, and whose values it may take over.

use keelson_schema::{FieldSets, Json, Value};

use crate::kubernetes::object::managers::{
    DEFAULT_MANAGER, FIELD_MANAGER, PREDECESSOR, UNRECORDED, is_controller, is_kubectl,
};

/// A resource's field manager.
pub struct Manager {
    pub(super) name: String,
    /// The name that the last write was under.
    pub(super) former: String,
    pub(super) forces: bool,
    /// The attribute that sets `forces`.
    pub(super) switch: &'static str,
    /// Whether the resource can exempt a field from drift.
    pub(super) can_exempt: bool,
    adopted_from: Option<String>,
}

impl Manager {
    /// Reads `field_manager { name, force_conflicts }`.
    pub fn of_block(prior: &Value, planned: &Value) -> Manager {
        let switch = "force_conflicts = true in a field_manager block";
        Manager::new(prior, planned, &["field_manager", "name"], &["field_manager", "force_conflicts"], switch)
    }

    /// Reads `field_manager` and `force`.
    pub fn of_attributes(prior: &Value, planned: &Value) -> Manager {
        Manager::new(prior, planned, &["field_manager"], &["force"], "force = true")
    }

    fn new(prior: &Value, planned: &Value, name: &[&str], forces: &[&str], switch: &'static str) -> Manager {
        let name_in = |state: &Value| state.at(name).as_text().unwrap_or(DEFAULT_MANAGER).to_owned();
        let former = name_in(if prior.is_null() { planned } else { prior });
        let name = name_in(if planned.is_null() { prior } else { planned });
        let forces = planned.at(forces).as_bool() == Some(true);
        Manager { name, former, forces, switch, can_exempt: true, adopted_from: None }
    }

    /// Makes a manager that always takes over the fields that it writes.
    pub fn forcing(name: String, former: String, adopted_from: Option<String>) -> Manager {
        Manager { name, former, forces: true, switch: "", can_exempt: false, adopted_from }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Lets the manager take over what the tool that had made an adopted object wrote.
    #[must_use]
    pub fn adopting(self, adopted_from: Option<String>) -> Manager {
        Manager { adopted_from, ..self }
    }

    pub fn is_own(&self, manager: &str) -> bool {
        manager == self.name || manager == self.former
    }

    /// Tells whether a configuration may take over what `manager` wrote: it is a person, Terraform, or whoever made an
    /// imported object.
    pub fn is_author(&self, manager: &str) -> bool {
        self.is_own(manager) || is_always_author(manager) || self.adopted_from.as_deref() == Some(manager)
    }

    pub fn authored<'a>(&self, live: &'a Json) -> FieldSets<'a> {
        FieldSets::all(live).only(|claim| claim.entry["subresource"].is_null() && self.is_author(claim.manager()))
    }
}

/// Gives the tool that made an object, going by who owns most of it. `None` if that is a person or Terraform.
pub fn creator(live: &Json) -> Option<String> {
    let all = FieldSets::all(live).only(|claim| claim.entry["subresource"].is_null() && !is_controller(claim));
    let size = |manager: &&str| all.only(|claim| claim.manager() == *manager).size();
    let largest = all.claims().map(|claim| claim.manager()).max_by_key(size)?;
    if largest == DEFAULT_MANAGER || is_always_author(largest) {
        return None;
    }
    Some(largest.to_owned())
}

/// Tells whether any configuration may take over what `manager` wrote, whichever manager it writes as.
fn is_always_author(manager: &str) -> bool {
    is_kubectl(manager) || [FIELD_MANAGER, PREDECESSOR, UNRECORDED].contains(&manager)
}
