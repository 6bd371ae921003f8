//! Keeps the inventory in step with an apply.

use keelson_schema::Diagnostic;

use crate::kubernetes::resources::bundle::context::Context;
use crate::kubernetes::resources::bundle::inventory::fingerprint::{fingerprint, fresh_key};
use crate::kubernetes::resources::bundle::inventory::{Inventory, Section, Unwritten};
use crate::kubernetes::resources::bundle::state::{AppliedObjects, BundleState};
use crate::kubernetes::resources::bundle::steps::{Installed, SourceChange, Step};

pub struct InventoryUpdate<'a> {
    context: Context<'a>,
    inventory: &'a Inventory<'a>,
    /// What the inventory is to have.
    pub section: Section,
}

impl<'a> InventoryUpdate<'a> {
    /// Starts with the members and all that is to be written. It fails if no inventory can hold that.
    pub async fn new(
        context: Context<'a>,
        inventory: &'a Inventory<'a>,
        installed: Installed<'_>,
        steps: &[Step<'_>],
    ) -> Result<Self, Diagnostic> {
        let applied = &installed.state.applied;
        let members = applied.members.iter().map(|(key, member)| (key, &member.api_version));
        let wanted = steps.iter().map(|step| (&step.wanted.key, &step.wanted.document.reference.api_version));
        let mut section = Section::of(members.chain(wanted));

        if let Some(last) = installed.last_inventory(context.cluster).sections().await.get(&applied.token) {
            section.progress = last.progress.clone();
            if !applied.fingerprint_key.is_empty() {
                for (key, entry) in &mut section.objects {
                    entry.fingerprint = last.objects.get(key).and_then(|entry| entry.fingerprint.clone());
                }
            }
        }
        section.check_size()?;
        Ok(InventoryUpdate { context, inventory, section })
    }

    /// Lists the members of a create that has failed before its first write.
    pub async fn of_unstarted(context: Context<'a>, inventory: &'a Inventory<'a>, applied: &AppliedObjects) -> Self {
        let section =
            Section { progress: inventory.progress(&applied.token).await, ..Section::of_members(&applied.members) };
        InventoryUpdate { context, inventory, section }
    }

    /// Notes what has been applied. After a failure all entries stay, since a write that failed may have had its effect.
    pub fn note_outcome(&mut self, steps: &[&Step], state: &mut BundleState, has_failed: bool) {
        if state.applied.fingerprint_key.is_empty() && steps.iter().any(|step| step.wanted.document.is_hidden()) {
            state.applied.fingerprint_key = fresh_key();
        }
        self.section.objects.retain(|key, _| has_failed || state.applied.members.contains_key(key));
        for step in steps {
            let is_in_doubt = !step.is_changed && step.lookup.live().is_none() && step.source == SourceChange::Unknown;
            if !is_in_doubt
                && state.outline(&step.wanted.key) == step.outline
                && let Some(entry) = self.section.objects.get_mut(&step.wanted.key)
            {
                let is_hidden = step.wanted.document.is_hidden();
                entry.fingerprint =
                    is_hidden.then(|| fingerprint(&state.applied.fingerprint_key, &step.summary)).flatten();
            }
        }
    }

    /// Writes the inventory, and removes the sections under former identities and tokens. The bundle works without it, so
    /// a failure is a warning, and beside the error that ended the apply not even that.
    pub async fn save(&self, applied: &mut AppliedObjects, has_failed: bool) -> Vec<Diagnostic> {
        let mut failures = Vec::new();
        let identity = self.inventory.identity();
        let mut spent = std::mem::take(&mut applied.spent_sections);
        match self.inventory.write(&applied.token, &self.section).await {
            Ok(()) => {
                spent.extend(applied.inventory.replace(identity.clone()).map(|former| (former, applied.token.clone())))
            }
            Err(Unwritten { mut error, .. }) => {
                error.detail += "\n\nWithout it, an apply that is killed leaves nothing to tell what it has created. It goes in \
                                 the bundle's namespace.";
                failures.push(error);
                // Whatever fingerprints it has are out of date.
                applied.fingerprint_key.clear();
                // The first write may have passed.
                applied.spent_sections.insert((identity.clone(), applied.token.clone()));
            }
        }

        spent.remove(&(identity.clone(), applied.token.clone()));
        for (identity, token) in spent {
            let inventory = Inventory::new(self.context.cluster, identity.clone());
            if let Err(failure) = inventory.remove(self.context, &token).await {
                failures.push(failure);
                applied.spent_sections.insert((identity, token));
            }
        }

        let warnings = failures.into_iter().map(|failure| Diagnostic::warning(failure.summary, failure.detail));
        if has_failed { Vec::new() } else { warnings.collect() }
    }
}
