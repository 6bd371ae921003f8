//! The Google providers, which serve GKE.

mod auth;
mod calls;
mod client;
mod config;
mod create;
mod data;
mod error;
mod grant;
mod groups;
mod identity;
mod mapping;
mod name;
mod operation;
mod plan;
mod pool_name;
mod read;
mod suggest;
mod update;
mod view;
mod write;

use std::sync::{Arc, PoisonError, RwLock};

use generated::gke::{Handler, Query, Special, Tables};
use keelson_plugin::{Function, IdentitySchema, ImportTarget, Instance, MovedState, Outcome, Planned, Provider};
use keelson_schema::{Block, Diagnostic, Resource, Value, conform};

use self::client::Client;
use self::config::Settings;
use self::name::Name;
use self::operation::Task;
use self::view::Subject;
use self::write::Written;
use crate::private::{Attempted, Private};
use crate::retry;
use crate::secrets::Secrets;

type Handle = &'static Special<Handler>;

pub struct Google {
    tables: &'static Tables,
    /// As it is in URLs.
    version: &'static str,
    client: RwLock<Arc<Client>>,
}

impl Google {
    pub fn stable() -> Google {
        Google::new(&generated::google::TABLES, "v1")
    }

    pub fn beta() -> Google {
        Google::new(&generated::google_beta::TABLES, "v1beta1")
    }

    fn new(tables: &'static Tables, version: &'static str) -> Google {
        let unconfigured = Settings { is_unknown: true, ..Settings::default() };
        Google { tables, version, client: RwLock::new(Arc::new(Client::new(tables, unconfigured))) }
    }

    fn client(&self) -> Arc<Client> {
        Arc::clone(&self.client.read().unwrap_or_else(PoisonError::into_inner))
    }

    async fn write(
        &self,
        resource: Handle,
        prior: &Value,
        mut planned: Value,
        private: &Private,
    ) -> Result<Written, Diagnostic> {
        let (client, handler, origins) = (self.client(), resource.handler, private.planned.clone().unwrap_or_default());
        pool_name::name_pools(handler, &mut planned);
        let name = Name::of_state(if prior.is_null() { &planned } else { prior }, handler, &client.settings)?;
        let subject = subject(&client, resource, &name);
        let (action, state) = match () {
            () if planned.is_null() => ("delete", prior),
            () if prior.is_null() => ("create", &planned),
            () => ("update", &planned),
        };
        let task = &Task::new(&client, &name, action, resource.schema.block, state);
        let writing = async {
            match () {
                () if planned.is_null() => {
                    subject.delete(task, prior, &private.origins).await.map(|()| Outcome::default())
                }
                () if prior.is_null() => {
                    subject.create(task, &planned, &origins, resource.names.first().unwrap_or(&"")).await
                }
                () => subject.change(task, (prior, &private.origins), &planned, &origins).await,
            }
        };
        retry::within(Some(task.timeout), Box::pin(writing)).await
    }
}

fn subject<'a>(client: &'a Client, resource: Handle, name: &'a Name) -> Subject<'a> {
    Subject { client, handler: resource.handler, block: resource.schema.block, name }
}

impl Provider for Google {
    type Resource = Handle;
    type DataSource = &'static Special<Query>;

    const APPLY_MAY_DEVIATE: bool = true;

    fn config_schema(&self) -> &'static Block {
        &config::SCHEMA
    }

    fn resources(&self) -> impl Iterator<Item = (&'static str, Handle)> {
        self.tables.resources.iter().flat_map(|each| each.names.iter().map(|name| (*name, *each)))
    }

    fn schema(&self, resource: Handle) -> &'static Resource {
        &resource.schema
    }

    fn identity_schema(&self, _: Handle) -> Option<IdentitySchema> {
        None
    }

    fn data_sources(&self) -> impl Iterator<Item = (&'static str, Self::DataSource, &'static Resource)> {
        self.tables.data_sources.iter().flat_map(|each| each.names.iter().map(|name| (*name, *each, &each.schema)))
    }

    fn ephemerals(&self) -> impl Iterator<Item = (&'static str, Handle)> {
        std::iter::empty()
    }

    fn is_also_ephemeral(&self, source: Self::DataSource) -> bool {
        source.handler == Query::ClientConfig
    }

    fn functions(&self) -> &'static [Function] {
        &[]
    }

    fn validate_config(&self, config: &Value) -> Vec<Diagnostic> {
        keelson_schema::validate(&config::SCHEMA, config)
    }

    fn configure(&self, config: &Value) -> Vec<Diagnostic> {
        let settings = Settings::read(config, self.version, |name| std::env::var(name).ok());
        let client = settings.map(|settings| Arc::new(Client::new(self.tables, settings)));
        client
            .map(|client| *self.client.write().unwrap_or_else(PoisonError::into_inner) = client)
            .err()
            .into_iter()
            .collect()
    }

    fn stop(&self) {
        self.client().stop.cancel();
    }

    fn validate(&self, resource: Handle, config: &Value) -> Vec<Diagnostic> {
        plan::validate(resource.schema.block, config)
    }

    fn config_generator(&self) -> Option<fn(Handle, Value) -> Value> {
        Some(|resource, state| suggest::configuration(resource.schema.block, state))
    }

    /// From the same type of another provider, such as hashicorp/google.
    fn move_state(&self, resource: Handle, source: MovedState) -> Result<Instance, Diagnostic> {
        if !resource.names.contains(&source.type_name.as_str()) {
            let detail = format!(
                "A {} cannot be moved to {}. Import it instead.",
                source.type_name,
                resource.names.join(" or ")
            );
            return Err(Diagnostic::error("These resource types differ", detail));
        }
        Ok(Instance {
            state: conform(resource.schema.block, &source.state),
            private: source.private,
            identity: Value::Null,
        })
    }

    async fn read(&self, resource: Handle, current: Instance) -> Outcome<Instance> {
        let client = self.client();
        if client.settings.is_unknown {
            return Outcome::of(current);
        }
        let reading = async {
            let name = Name::of_state(&current.state, resource.handler, &client.settings)?;
            subject(&client, resource, &name).read(current).await
        };
        reading.await.unwrap_or_else(|error| Outcome::failed(Instance::default(), error))
    }

    async fn read_data(&self, source: Self::DataSource, config: Value) -> Outcome<Value> {
        data::read(&self.client(), source, config)
            .await
            .map_or_else(|error| Outcome::failed(Value::Null, error), Outcome::of)
    }

    async fn import(&self, resource: Handle, target: ImportTarget) -> Result<Instance, Diagnostic> {
        let (client, id) = (self.client(), if let ImportTarget::Id(id) = target { id } else { String::new() });
        subject(&client, resource, &Name::parse(&id, resource.handler, &client.settings)?).import().await
    }

    async fn plan(&self, resource: Handle, prior: Instance, config: Value) -> Outcome<Planned> {
        plan::plan(&self.client(), resource, prior, config)
            .unwrap_or_else(|error| Outcome::failed(Planned::default(), error))
    }

    async fn apply(&self, resource: Handle, prior: Value, planned: Instance, config: Value) -> Outcome<Instance> {
        let mut private = match Private::decode(&planned.private) {
            Ok(private) => private,
            Err(error) => return Outcome::failed(Instance { state: prior, ..planned }, error),
        };
        let refusals = std::mem::take(&mut private.pending).errors();
        if !refusals.is_empty() && !planned.state.is_null() {
            let private = Private { planned: None, ..private }.encode();
            return Outcome { value: Instance { state: prior, private, identity: Value::Null }, diagnostics: refusals };
        }
        let (block, mut attempted) = (resource.schema.block, None);
        let written = self.write(resource, &prior, planned.state.clone(), &private).await;
        let Outcome { value: (state, origins), mut diagnostics } = written.unwrap_or_else(|error| {
            attempted =
                private.planned.clone().filter(|_| !prior.is_null() && !planned.state.is_null()).map(|origins| {
                    Attempted { state: write::hoped(block, &prior, &planned.state, &origins).to_json(), origins }
                });
            Outcome::failed((prior, private.origins.clone()), error)
        });
        let (mut private, mut secrets) = (private.with_origins(origins), Secrets::default());
        private.attempted = attempted;
        [&config, &state].into_iter().for_each(|each| secrets.add_attributes(block, each));
        secrets.redact(&mut diagnostics);
        Outcome { value: Instance { state, private: private.encode(), identity: Value::Null }, diagnostics }
    }
}
