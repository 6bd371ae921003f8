//! What two providers' schemas make together.

use std::sync::Arc;

use prost::Message;

use super::shared_types::{Gap, SharedTypes};
use super::snapshot::{Entries, Snapshot, SnapshotError};
use crate::Provider;
use crate::dispatch::Dispatcher;
use crate::method::Section;

impl Snapshot {
    /// Lists whatever these schemas have, in the types that `provider` would serve, for which it has no place.
    pub async fn gaps(&self, provider: impl Provider) -> Result<Vec<Gap>, SnapshotError> {
        let own = Snapshot::of_dispatcher(&Arc::new(Dispatcher::new(provider))).await;
        let own = own.map_err(|failure| SnapshotError::Unreadable(format!("{failure:?}")))?;
        let shared = SharedTypes::of(self, &own)?;
        if shared.has_resources() { Ok(shared.gaps()) } else { Err(SnapshotError::Unrelated) }
    }

    /// Adds the types of `own`. One that is `shared` gets the union of both schemas. The provider block stays.
    pub(super) fn joined_with(mut self, own: Snapshot, shared: &SharedTypes) -> Snapshot {
        let add = |section, joint: &mut Entries, ours: Entries| {
            for (name, schema) in ours.into_iter().filter(|(name, _)| !shared.is_forwarded_whole(section, name)) {
                let union = shared.get(section, &name).filter(|_| section != Section::List);
                joint.insert(name, union.map_or(schema, |shared| shared.union.schema.encode_to_vec().into()));
            }
        };
        let joint = &mut self.schema;
        let ours = own.schema;
        add(Section::Resource, &mut joint.resources, ours.resources);
        add(Section::DataSource, &mut joint.data_sources, ours.data_sources);
        add(Section::Ephemeral, &mut joint.ephemerals, ours.ephemerals);
        add(Section::List, &mut joint.lists, ours.lists);
        joint.functions.extend(ours.functions);
        joint.actions.extend(ours.actions);
        joint.diagnostics.extend(ours.diagnostics);

        // Terraform makes such a call for every type or for none. `Backing` makes up for an old binary's lack of the first two.
        joint.capabilities.plan_destroy = true;
        joint.capabilities.get_provider_schema_optional = true;
        joint.capabilities.move_resource_state &= ours.capabilities.move_resource_state;
        joint.capabilities.generate_resource_config &= ours.capabilities.generate_resource_config;
        let identities = own.identities.entries.into_iter();
        self.identities
            .entries
            .extend(identities.filter(|(name, _)| !shared.is_forwarded_whole(Section::Resource, name)));
        self
    }
}
