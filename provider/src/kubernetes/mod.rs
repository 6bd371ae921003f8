//! The Kubernetes provider.

mod address;
mod applied;
mod cleanup;
mod cluster;
mod config;
mod custom;
mod data;
mod definition;
mod delete;
mod discovery;
mod explain;
mod functions;
mod handle;
mod hooks;
mod invocation;
mod managers;
mod manifest;
mod moved;
mod patch;
mod plan;

mod read;
mod refusal;
mod route;
mod session;
mod status;
mod target;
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
use self::handle::Handle;
use self::hooks::Change;
use self::session::Session;
use crate::private::Private;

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
    type Resource = Handle;
    type DataSource = Type<Query>;

    fn config_schema(&self) -> &'static Block {
        &config::SCHEMA
    }

    fn resources(&self) -> impl Iterator<Item = (&'static str, Handle)> {
        let custom = custom::all().map(|custom| (custom.name, Handle::Custom(custom)));
        named(RESOURCES).map(|(name, each)| (name, each.into())).chain(custom)
    }

    fn schema(&self, resource: Handle) -> &'static Resource {
        resource.schema()
    }

    fn identity_schema(&self, resource: Handle) -> Option<IdentitySchema> {
        resource.identity_schema()
    }

    fn data_sources(&self) -> impl Iterator<Item = (&'static str, Type<Query>, &'static Resource)> {
        named(DATA_SOURCES).map(|(name, source)| (name, source, source.schema()))
    }

    fn ephemerals(&self) -> impl Iterator<Item = (&'static str, Handle)> {
        named(EPHEMERALS).map(|(name, each)| (name, each.into()))
    }

    fn functions(&self) -> &'static [Function] {
        &functions::FUNCTIONS
    }

    fn schema_diagnostics(&self) -> Vec<Diagnostic> {
        custom::CATALOGUE.as_ref().err().into_iter().cloned().collect()
    }

    fn upgrade_state(&self, resource: Handle, state: Value) -> Value {
        if resource.handler() == Some(Handler::Manifest) { manifest::upgrade(state) } else { state }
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

    fn validate(&self, resource: Handle, config: &Value) -> Vec<Diagnostic> {
        let mut found = keelson_schema::validate(resource.schema().block, config);
        if config.get("id").as_str().is_some() {
            found.push(
                Diagnostic::error("The id cannot be set", "It follows from the object's name. Remove it.")
                    .at(Path::root("id")),
            );
        }
        match resource {
            Handle::Kind(kind) => found.extend(hooks::lenses(kind).flat_map(|lens| lens.validate(config))),
            Handle::Custom(custom) => found.extend(applied::waits::validate(config, Some(&custom.endpoint.kind))),
            Handle::Special(special) => match special.handler {
                Handler::Manifest => found.extend(manifest::validate(config)),
                Handler::Status => found.extend(status::validate(config)),
                Handler::Cleanup => found.extend(cleanup::validate(config)),
                handler => found.extend(patch::validate(handler, config)),
            },
        }
        found
    }

    fn move_state(&self, resource: Handle, source: MovedState) -> Result<Instance, Diagnostic> {
        moved::move_state(resource, source)
    }

    async fn read(&self, resource: Handle, current: Instance) -> Result<Instance, Diagnostic> {
        let session = self.session();
        match resource {
            // Nothing can be asked of a cluster that is not known yet, and nothing may be assumed gone.
            _ if session.settings.is_unknown => Ok(current),
            Handle::Kind(kind) => read::read(&session, kind, current).await,
            Handle::Custom(custom) => custom.read(&session, current).await,
            Handle::Special(special) => match special.handler {
                Handler::TokenRequest | Handler::Cleanup => Ok(current),
                Handler::Manifest => manifest::read(session.cluster().await?, current).await,
                Handler::Status => status::read(session.cluster().await?, current).await,
                _ => patch::read(session.cluster().await?, special, current).await,
            },
        }
    }

    async fn read_data(&self, source: Type<Query>, config: Value) -> Outcome<Value> {
        let read = async { data::read(self.session().cluster().await?, source, config).await };
        read.await.unwrap_or_else(|error| Outcome::failed(Value::Null, error))
    }

    async fn import(&self, resource: Handle, target: ImportTarget) -> Result<Instance, Diagnostic> {
        let session = self.session();
        match resource {
            Handle::Kind(kind) => read::import(&session, &Address::of_import(kind, &target)?).await,
            Handle::Custom(custom) => custom.import(&session, &target).await,
            Handle::Special(Special { handler: Handler::Manifest, .. }) => {
                manifest::import(session.cluster().await?, &target).await
            }
            Handle::Special(_) => Err(Diagnostic::error(
                "This type cannot be imported",
                "It does not stand for a whole object. Apply it instead.",
            )),
        }
    }

    async fn plan(&self, resource: Handle, prior: Instance, config: Value) -> Outcome<Planned> {
        let session = self.session();
        let planned = match resource.handler() {
            Some(Handler::Manifest) => manifest::plan(&session, prior, config).await,
            Some(Handler::Status) => status::plan(&session, prior, config).await,
            _ => plan::plan(&session, resource, prior, config).await,
        };
        planned.unwrap_or_else(|error| Outcome::failed(Planned::default(), error))
    }

    async fn apply(&self, resource: Handle, prior: Value, planned: Instance, config: Value) -> Outcome<Instance> {
        let mut private = match Private::decode(&planned.private) {
            Ok(private) => private,
            Err(error) => return Outcome::failed(Instance { state: prior, ..planned }, error),
        };
        let (session, record) = (self.session(), private.planned.take().unwrap_or_default());
        let change = Change { prior: &prior, planned: &planned.state, config: &config };
        let result = match resource {
            Handle::Kind(kind) => write::apply(&session, kind, change, &record, &private).await,
            Handle::Custom(custom) => {
                custom.apply(&session, change, &record, &private).await.map_err(|error| vec![error])
            }
            Handle::Special(special) => {
                apply_special(&session, special, change, &record, &private).await.map_err(|error| vec![error])
            }
        };
        let mut outcome = result.unwrap_or_else(|diagnostics| {
            let private = if planned.private.is_empty() { Vec::new() } else { private.encode() };
            Outcome {
                value: Instance { state: prior.clone(), private, identity: resource.identity(&prior) },
                diagnostics,
            }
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
    let Outcome { value: (state, record), diagnostics } = match special.handler {
        Handler::Manifest => return manifest::apply(session, change).await,
        Handler::Status => return status::apply(session, change).await,
        Handler::Cleanup if change.planned.is_null() => {
            return cleanup::destroy(session, change.prior).await.map(|()| Outcome::default());
        }
        Handler::Cleanup => Outcome::of((change.planned.clone(), record.clone())),
        Handler::TokenRequest => token::apply(session.cluster().await?, special.schema.block, change, record).await?,
        _ => patch::apply(session.cluster().await?, special, change, record).await?,
    };
    Ok(Outcome {
        value: Instance { state, private: private.with_record(record).encode(), identity: Value::Null },
        diagnostics,
    })
}

fn named<H: Copy>(all: &'static [Type<H>]) -> impl Iterator<Item = (&'static str, Type<H>)> {
    all.iter().flat_map(|each| each.names().iter().map(|name| (*name, *each)))
}
