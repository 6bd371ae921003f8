//! The lifecycle that clusters and node pools share. Each [`Kind`] says where its own differs.

pub mod complete;
mod create;
mod identity;
mod kind;
pub mod list;
mod plan;
pub mod pool_name;
mod private;
mod read;
mod subject;
mod suggest;
mod update;
pub mod warnings;
mod write;

use async_trait::async_trait;
use generated::gke::{Handler, Special};
use keelson_plugin::{IdentitySchema, ImportTarget, ListRequest, Listed, Outcome};
use keelson_schema::{Block, Diagnostic, Resource, Value, conform};

pub use self::kind::{Kind, Proposal};
use self::plan::Planner;
use self::private::{Attempted, Private};
pub use self::subject::Subject;
pub use self::update::restores_default_pool;
use self::write::Written;
use crate::common::{Applied, Change, Deleted, Draft, Lifecycle, Moved, PlanRequest, Stored};
use crate::google::client::{Client, Name, Task};
use crate::google::config::Settings;

/// The resource type for one kind of GKE object.
pub struct GkeResource {
    pub special: &'static Special<Handler>,
    pub kind: &'static dyn Kind,
}

impl GkeResource {
    fn subject<'a>(&self, client: &'a Client, name: &'a Name) -> Subject<'a> {
        Subject { client, kind: self.kind, block: self.special.schema.block, name }
    }

    /// The planned state, with a name for each new pool.
    fn named(&self, change: Change<'_, Private>) -> Value {
        let mut planned = change.planned.clone();
        self.kind.name_pools(&mut planned);
        planned
    }
}

#[async_trait]
impl Lifecycle<Client> for GkeResource {
    type Private = Private;

    fn names(&self) -> &'static [&'static str] {
        self.special.names
    }

    fn schema(&self) -> &'static Resource {
        &self.special.schema
    }

    fn validate(&self, config: &Value) -> Vec<Diagnostic> {
        let mut config = config.clone();
        complete::drop_placeholders(self.schema().block, &mut config);
        let mut found = complete::keep_first_blocks(self.schema().block, &mut config);
        found.extend(keelson_schema::validate(self.schema().block, &config));
        found
    }

    async fn plan(&self, client: &Client, request: PlanRequest<'_, Private>) -> Result<Draft<Private>, Diagnostic> {
        Planner { client, kind: self.kind, schema: self.schema(), type_name: self.type_name() }.plan(request)
    }

    async fn create(&self, client: &Client, change: Change<'_, Private>) -> Applied<Private> {
        let planned = &self.named(change);
        let name = &self.kind.stored_name(planned, &client.settings)?;
        let task = &Task::new(client, name, change.timeout);
        Ok(stored(change, self.subject(client, name).create(task, planned, change.origins, self.type_name()).await?))
    }

    async fn read(&self, client: &Client, current: &Stored<Private>) -> Result<Outcome<Stored<Private>>, Diagnostic> {
        self.subject(client, &self.kind.stored_name(&current.state, &client.settings)?).read(current).await
    }

    async fn update(&self, client: &Client, change: Change<'_, Private>) -> Applied<Private> {
        let Change { prior, origins, private, .. } = change;
        let planned = &self.named(change);
        let name = &self.kind.stored_name(prior, &client.settings)?;
        let task = &Task::new(client, name, change.timeout);
        match self.subject(client, name).change(task, (prior, &private.origins), planned, origins).await {
            Ok(written) => Ok(stored(change, written)),
            Err(error) => {
                // Nobody could say what the update has done, so the next refresh looks for all that it was to do.
                let state = write::intended_state(self.schema().block, prior, change.planned, origins).to_json();
                let private =
                    Private { attempted: Some(Attempted { state, origins: origins.clone() }), ..private.clone() };
                Ok(Outcome::failed(Stored { state: prior.clone(), private, identity: Value::Null }, error))
            }
        }
    }

    async fn delete(&self, client: &Client, change: Change<'_, Private>) -> Deleted {
        let name = &self.kind.stored_name(change.prior, &client.settings)?;
        let task = &Task::new(client, name, change.timeout);
        self.subject(client, name).delete(task, change.prior, &change.private.origins).await?;
        Ok(Vec::new())
    }

    async fn import(&self, client: &Client, given: &ImportTarget) -> Result<Stored<Private>, Diagnostic> {
        let name = match given {
            ImportTarget::Id(id) => self.kind.parse_name(id, &client.settings),
            ImportTarget::Identity(identity) => self.kind.configured_name(identity, &client.settings),
        };
        self.subject(client, &name?).import().await
    }

    fn list_schema(&self) -> Option<&'static Block> {
        Some(self.kind.list_schema())
    }

    async fn list(&self, client: &Client, request: &ListRequest) -> Result<Outcome<Vec<Listed>>, Diagnostic> {
        let Outcome { value: found, diagnostics } = list::find(client, self.kind, &request.config).await?;
        let mut all = Vec::new();
        for (name, live) in found.into_iter().take(request.limit.saturating_add(1)) {
            let state =
                if request.includes_state { self.subject(client, &name).adopt(live).await?.state } else { Value::Null };
            all.push(Listed {
                display_name: name.id(),
                identity: list::identity(self.kind.identity_attributes(), &name),
                state,
            });
        }
        Ok(Outcome { value: all, diagnostics })
    }

    /// Version 0, since hashicorp/google has none and a higher one would block the way back.
    fn identity_schema(&self) -> Option<IdentitySchema> {
        Some(IdentitySchema { version: 0, attributes: self.kind.identity_attributes().to_vec() })
    }

    fn identity(&self, state: &Value) -> Value {
        let name = self.kind.stored_name(state, &Settings::default());
        name.map(|name| list::identity(self.kind.identity_attributes(), &name)).unwrap_or_default()
    }

    fn generate_config(&self, _: &Client, state: Value) -> Value {
        suggest::configuration(self.schema().block, state)
    }

    /// Takes over a state from the same type of another provider, such as hashicorp/google.
    fn move_state(&self, source: Moved<'_, Client, Private>) -> Result<Option<Stored<Private>>, Diagnostic> {
        if !self.names().contains(&source.type_name) {
            return Ok(None);
        }

        let state = conform(self.schema().block, source.state);
        Ok(Some(Stored { state, private: source.private, identity: Value::Null }))
    }
}

fn stored(
    change: Change<'_, Private>,
    Outcome { value: (state, origins), diagnostics }: Written,
) -> Outcome<Stored<Private>> {
    let private = Private { tells_ignored_pools: true, ..change.private.with_origins(origins) };
    Outcome { value: Stored { state, private, identity: Value::Null }, diagnostics }
}
