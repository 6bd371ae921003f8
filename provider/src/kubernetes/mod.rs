//! The Kubernetes provider.

mod address;
mod cluster;
mod config;
mod data;
mod discovery;
mod explain;
mod functions;
mod hooks;
mod managers;
mod moved;
mod patch;
mod private;
mod read;
mod refusal;
mod route;
mod session;
mod token;
mod wait;
mod write;

use std::sync::{Arc, PoisonError, RwLock};

use generated::kubernetes::{DATA_SOURCES, EPHEMERALS, Handler, Query, RESOURCES, Special, Type};
use keelson_plugin::{Function, IdentitySchema, ImportTarget, Instance, MovedState, Outcome, Planned, Provider};
use keelson_schema::{Block, Diagnostic, Path, Record, Resource, Value};
use tokio_util::sync::CancellationToken;

use self::address::Address;
use self::config::Settings;
use self::hooks::Change;
use self::private::Private;
use self::session::Session;

#[derive(Default)]
pub struct Kubernetes {
    session: RwLock<Arc<Session>>,
    stop: CancellationToken,
}

impl Kubernetes {
    fn session(&self) -> Arc<Session> {
        Arc::clone(&self.session.read().unwrap_or_else(PoisonError::into_inner))
    }
}

impl Provider for Kubernetes {
    type Resource = Type<Handler>;
    type DataSource = Type<Query>;

    fn config_schema(&self) -> &'static Block {
        &config::SCHEMA
    }

    fn resources(&self) -> impl Iterator<Item = (&'static str, Type<Handler>)> {
        named(RESOURCES)
    }

    fn schema(&self, resource: Type<Handler>) -> &'static Resource {
        resource.schema()
    }

    fn identity_schema(&self, resource: Type<Handler>) -> Option<IdentitySchema> {
        address::identity_schema(resource.kind()?)
    }

    fn data_sources(&self) -> impl Iterator<Item = (&'static str, Type<Query>, &'static Resource)> {
        named(DATA_SOURCES).map(|(name, source)| (name, source, source.schema()))
    }

    fn ephemerals(&self) -> impl Iterator<Item = (&'static str, Type<Handler>)> {
        named(EPHEMERALS)
    }

    fn functions(&self) -> &'static [Function] {
        &functions::FUNCTIONS
    }

    fn validate_config(&self, config: &Value) -> Vec<Diagnostic> {
        config::validate(config)
    }

    fn configure(&self, config: &Value) -> Vec<Diagnostic> {
        match Settings::read(config, |name| std::env::var(name).ok()) {
            Ok(settings) => {
                *self.session.write().unwrap_or_else(PoisonError::into_inner) =
                    Arc::new(Session::new(settings, self.stop.clone()));
                Vec::new()
            }
            Err(error) => vec![error],
        }
    }

    fn stop(&self) {
        self.stop.cancel();
    }

    fn validate(&self, resource: Type<Handler>, config: &Value) -> Vec<Diagnostic> {
        let mut found = keelson_schema::validate(resource.schema().block, config);
        if config.get("id").as_str().is_some() {
            found.push(
                Diagnostic::error("The id cannot be set", "It follows from the object's name. Remove it.")
                    .at(Path::root("id")),
            );
        }
        match resource {
            Type::Kind(kind) => found.extend(hooks::lenses(kind).flat_map(|lens| lens.validate(config))),
            Type::Special(special) => found.extend(patch::validate(special.handler, config)),
        }
        found
    }

    fn move_state(&self, resource: Type<Handler>, source: MovedState) -> Result<Instance, Diagnostic> {
        moved::move_state(resource.kind().ok_or_else(|| moved::refusal(&source.type_name, resource.names()))?, source)
    }

    async fn read(&self, resource: Type<Handler>, current: Instance) -> Result<Instance, Diagnostic> {
        let session = self.session();
        match resource {
            // Nothing can be asked of a cluster that is not known yet, and nothing may be assumed gone.
            _ if session.settings.is_unknown => Ok(current),
            Type::Kind(kind) => read::read(&session, kind, current).await,
            Type::Special(Special { handler: Handler::TokenRequest, .. }) => Ok(current),
            Type::Special(special) => patch::read(session.cluster().await?, special, current).await,
        }
    }

    async fn read_data(&self, source: Type<Query>, config: Value) -> Outcome<Value> {
        let read = async { data::read(self.session().cluster().await?, source, config).await };
        read.await.unwrap_or_else(|error| Outcome::failed(Value::Null, error))
    }

    async fn import(&self, resource: Type<Handler>, target: ImportTarget) -> Result<Instance, Diagnostic> {
        let unstored = || {
            Diagnostic::error("This type cannot be imported", "It does not stand for a whole object. Apply it instead.")
        };
        read::import(&self.session(), &Address::of_import(resource.kind().ok_or_else(unstored)?, &target)?).await
    }

    async fn plan(&self, resource: Type<Handler>, prior: Instance, config: Value) -> Outcome<Planned> {
        if config.is_null() {
            return Outcome::of(Planned { instance: Instance { state: Value::Null, ..prior }, replace: Vec::new() });
        }
        // A replacement is planned with the private state of the object that it replaces.
        let private = if prior.state.is_null() { Ok(Private::default()) } else { Private::decode(&prior.private) };
        let mut private = match private {
            Ok(private) => private,
            Err(error) => return Outcome::failed(Planned::default(), error),
        };
        let mut plan = keelson_schema::plan(resource.schema(), &config, &prior.state, &private.record);
        resource
            .kind()
            .into_iter()
            .flat_map(hooks::lenses)
            .for_each(|lens| lens.plan(&mut plan, &config, &prior.state, &private));
        private.planned = Some(plan.record);
        let identity = if prior.state.is_null() { Value::Null } else { prior.identity };
        let instance = Instance { state: plan.state, private: private.encode(), identity };
        Outcome { value: Planned { instance, replace: plan.replace }, diagnostics: plan.refusals }
    }

    async fn apply(
        &self,
        resource: Type<Handler>,
        prior: Value,
        planned: Instance,
        config: Value,
    ) -> Outcome<Instance> {
        let mut private = match Private::decode(&planned.private) {
            Ok(private) => private,
            Err(error) => return Outcome::failed(Instance { state: prior, ..planned }, error),
        };
        let (session, record) = (self.session(), private.planned.take().unwrap_or_default());
        let change = Change { prior: &prior, planned: &planned.state, config: &config };
        let result = match resource {
            Type::Kind(kind) => write::apply(&session, kind, change, &record, &private).await,
            Type::Special(special) => {
                apply_special(&session, special, change, &record, &private).await.map_err(|error| vec![error])
            }
        };
        let mut outcome = result.unwrap_or_else(|diagnostics| {
            let address = resource.kind().and_then(|kind| Address::of_state(kind, &prior).ok());
            let identity = address.map(|address| address.identity()).unwrap_or_default();
            Outcome { value: Instance { state: prior.clone(), private: private.encode(), identity }, diagnostics }
        });
        refusal::redact(&mut outcome.diagnostics, resource.schema().block, &[&config, &prior]);
        outcome
    }
}

async fn apply_special(
    session: &Session,
    special: &Special<Handler>,
    change: Change<'_>,
    record: &Record,
    private: &Private,
) -> Result<Outcome<Instance>, Diagnostic> {
    let cluster = session.cluster().await?;
    let Outcome { value: (state, record), diagnostics } = match special.handler {
        Handler::TokenRequest => token::apply(cluster, special.schema.block, change, record).await?,
        _ => patch::apply(cluster, special, change, record).await?,
    };
    Ok(Outcome {
        value: Instance { state, private: private.with_record(record).encode(), identity: Value::Null },
        diagnostics,
    })
}

fn named<H: Copy>(all: &'static [Type<H>]) -> impl Iterator<Item = (&'static str, Type<H>)> {
    all.iter().flat_map(|each| each.names().iter().map(|name| (*name, *each)))
}
