//! Finds the Services that leave and have a port or an address which another is to get. They cannot be pruned last.

use std::collections::{BTreeMap, BTreeSet};

use keelson_schema::Diagnostic;

use super::Planner;
use crate::kubernetes::kinds::service::{has_fixed_allocations, is_service, needs_allocations_of};
use crate::kubernetes::object::Live;
use crate::kubernetes::resources::bundle::keep::asks_to_stay;
use crate::kubernetes::resources::bundle::lookup::{self, Proof};
use crate::kubernetes::resources::bundle::state::key::reference_of;
use crate::kubernetes::resources::bundle::steps::{Installed, Step};

/// For the key of each wanted object, the objects that have to go before it is written.
pub type Holders = BTreeMap<String, Vec<Live>>;

impl Planner<'_> {
    /// Finds the holders for these steps, and notes them for the apply. `keys` are those of the whole source.
    pub(super) async fn holders(
        &mut self,
        installed: Installed<'_>,
        steps: &[&Step<'_>],
        keys: &BTreeSet<String>,
    ) -> Holders {
        let mut holders = Holders::new();
        let services: Vec<_> = steps.iter().filter(|step| has_fixed_allocations(&step.wanted.document.body)).collect();
        let Some(cluster) = self.session.connected().filter(|_| !services.is_empty()) else { return holders };

        let leaving = installed.state.applied.members.iter().filter(|(key, member)| {
            !keys.contains(*key) && reference_of(key, &member.api_version).is_some_and(|it| is_service(&it))
        });
        let leaving = leaving.map(|(key, member)| (key.clone(), member.clone())).collect();
        for (key, member, lookup) in lookup::read_members(cluster, leaving, &installed.former.name, Proof::Read).await {
            let Some(live) = lookup.live().filter(|live| member.may_delete(live)) else { continue };
            if asks_to_stay(&live.object["metadata"]) {
                continue;
            }
            for step in services.iter().filter(|step| needs_allocations_of(&step.wanted.document.body, &live.object)) {
                let summary =
                    format!("{} is deleted before {} is written", live.target, step.wanted.document.reference);
                let detail = "It has a port or an address that the other asks for. Nothing answers there in between.";
                self.draft.diagnostics.push(Diagnostic::warning(summary, detail));
                self.draft.pending.displaced.entry(step.wanted.key.clone()).or_default().insert(key.clone());
                holders.entry(step.wanted.key.clone()).or_default().push(live.clone());
            }
        }
        holders
    }
}
