//! Keeps the inventory in step with an apply.

use keelson_schema::Diagnostic;

use crate::kubernetes::resources::bundle::context::Context;
use crate::kubernetes::resources::bundle::inventory::fingerprint::fingerprint;
use crate::kubernetes::resources::bundle::inventory::{Inventory, Listing};
use crate::kubernetes::resources::bundle::state::{AppliedObjects, BundleState};
use crate::kubernetes::resources::bundle::steps::{Installed, SourceChange, Step};

pub struct Bookkeeper<'a> {
    context: Context<'a>,
    inventory: &'a Inventory<'a>,
    /// What the inventory is to have.
    pub listing: Listing,
}

impl<'a> Bookkeeper<'a> {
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
        let mut listing = Listing::of(members.chain(wanted));

        let has_hidden = applied.members.values().any(|member| member.body.is_none());
        if has_hidden && let Some(last) = installed.last_inventory(context.cluster).listings().await.get(&applied.token)
        {
            for (key, entry) in &mut listing.objects {
                entry.fingerprint = last.objects.get(key).and_then(|entry| entry.fingerprint.clone());
            }
        }
        listing.encode()?;
        Ok(Bookkeeper { context, inventory, listing })
    }

    /// Keeps the books of a create that has failed before its first write.
    pub fn of_unstarted(context: Context<'a>, inventory: &'a Inventory<'a>, applied: &AppliedObjects) -> Self {
        Bookkeeper {
            context,
            inventory,
            listing: Listing { is_tainted: true, ..Listing::of_members(&applied.members) },
        }
    }

    /// Notes what has been applied. After a failure all entries stay, since a write that failed may have had its effect.
    pub fn note_outcome(&mut self, steps: &[&Step], state: &BundleState, has_failed: bool) {
        self.listing.objects.retain(|key, _| has_failed || state.applied.members.contains_key(key));
        for step in steps {
            let is_in_doubt = !step.is_changed && step.lookup.live().is_none() && step.source == SourceChange::Unknown;
            if !is_in_doubt
                && state.outline(&step.wanted.key) == step.outline
                && let Some(entry) = self.listing.objects.get_mut(&step.wanted.key)
            {
                let is_hidden = step.wanted.document.is_hidden;
                entry.fingerprint =
                    is_hidden.then(|| fingerprint(&state.applied.fingerprint_key, &step.summary)).flatten();
            }
        }
    }

    /// Writes the inventory, and removes the listings under former identities and tokens. The bundle works without it, so
    /// a failure is a warning, and beside the error that ended the apply not even that.
    pub async fn save(&self, applied: &mut AppliedObjects, has_failed: bool) -> Vec<Diagnostic> {
        let mut failures = Vec::new();
        if let Err(unwritten) = self.inventory.write(&applied.token, &self.listing).await {
            let mut failure = unwritten.error;
            failure.detail += "\n\nWithout it, an apply that is killed leaves nothing to tell what it has created. It goes in \
                               the bundle's namespace.";
            failures.push(failure);
        }

        let identity = self.inventory.identity();
        let mut spent = applied.listings(identity.clone());
        spent.remove(&(identity.clone(), applied.token.clone()));
        applied.inventory = Some(identity.clone());
        applied.spent_listings.clear();
        for (identity, token) in spent {
            let inventory = Inventory::new(self.context.cluster, identity.clone());
            if let Err(failure) = inventory.remove(self.context, &token).await {
                failures.push(failure);
                applied.spent_listings.insert((identity, token));
            }
        }

        let warnings = failures.into_iter().map(|failure| Diagnostic::warning(failure.summary, failure.detail));
        if has_failed { Vec::new() } else { warnings.collect() }
    }
}
