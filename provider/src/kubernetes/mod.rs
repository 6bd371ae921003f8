//! The Kubernetes provider.

mod address;
mod applied;
mod cleanup;
mod cluster;
mod conditions;
mod config;
mod creation;
mod custom;
mod data;
mod definition;
mod delete;
mod discovery;
mod expiry;
mod explain;
mod functions;
mod handle;
mod holdings;
mod hooks;
mod lifecycle;
mod managers;
mod manifest;
mod moved;
mod notice;
mod patch;
mod plan;
mod read;
mod refusal;
mod route;
mod selector;
mod session;
mod stateful_set;
mod status;
mod target;
mod token;
mod wait;
mod watch;
mod write;

use std::sync::{Arc, PoisonError, RwLock};

use generated::kubernetes::{DATA_SOURCES, EPHEMERALS, Handler, Query, RESOURCES, Special, Type};
use keelson_plugin::{Function, IdentitySchema, ImportTarget, Instance, MovedState, Outcome, Planned, Provider};
use keelson_schema::{Block, Diagnostic, MAX_DEPTH, Path, Resource, Value};

use self::address::Address;
use self::config::Settings;
use self::handle::Handle;
use self::session::Session;
pub(crate) use self::target::Reference;
use crate::quotes::Sent;

#[derive(Default)]
pub struct Kubernetes {
    session: RwLock<Arc<Session>>,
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
        if let Some(reference) = resource.reference(&state) {
            self.session().notes().stored.entry(reference.key()).or_default();
        }
        if resource.is_manifest() { manifest::upgrade(state) } else { state }
    }

    fn validate_config(&self, config: &Value) -> Vec<Diagnostic> {
        config::validate(config)
    }

    fn configure(&self, config: &Value) -> Vec<Diagnostic> {
        match Settings::read(config, |name| std::env::var(name).ok()) {
            Ok(settings) => {
                *self.session.write().unwrap_or_else(PoisonError::into_inner) = Arc::new(Session::new(settings));
                Vec::new()
            }
            Err(error) => vec![error],
        }
    }

    fn stop(&self) {
        self.session().stop.cancel();
    }

    fn validate(&self, resource: Handle, config: &Value) -> Vec<Diagnostic> {
        let mut found = keelson_schema::validate(resource.schema().block, config);
        if config.get("id").as_str().is_some() {
            found.push(
                Diagnostic::error("The id cannot be set", "It follows from the object's name. Remove it.")
                    .at(Path::root("id")),
            );
        }
        let mut attributes = config.as_map().into_iter().flatten();
        found.extend(attributes.find(|(_, value)| value.depth() > MAX_DEPTH).map(|(name, _)| {
            let detail = format!("It has more than {MAX_DEPTH} levels. Keep the deep part as text, with jsonencode().");
            Diagnostic::error(format!("{name} is nested too deeply"), detail).at(Path::root(name))
        }));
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

    async fn read(&self, resource: Handle, current: Instance) -> Outcome<Instance> {
        let session = self.session();
        // Nothing can be asked of a cluster that is not known yet, and nothing may be assumed gone.
        if session.settings.is_unknown {
            return Outcome::of(current);
        }
        let known = resource.holds_secrets(&current.state).then(|| current.state.clone());
        lifecycle::refresh(&session, resource, current).await.unwrap_or_else(|error| {
            let mut outcome = Outcome::failed(Instance::default(), error);
            resource.redact(&mut outcome.diagnostics, known.as_ref().as_slice());
            outcome
        })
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
            Handle::Special(Special { handler: Handler::Manifest, .. }) => manifest::import(&session, &target).await,
            Handle::Special(_) => Err(Diagnostic::error(
                "This type cannot be imported",
                "It does not stand for a whole object. Apply it instead.",
            )),
        }
    }

    async fn plan(&self, resource: Handle, prior: Instance, config: Value) -> Outcome<Planned> {
        let (session, sent) = (self.session(), Sent::new(config, prior.state));
        let request = plan::Request {
            session: &session,
            resource,
            prior: &sent.prior,
            identity: &prior.identity,
            config: &sent.config,
        };
        let planned = sent.guard(Box::pin(plan::plan(request, &prior.private))).await;
        let mut outcome = planned.unwrap_or_else(|error| Outcome::failed(Planned::default(), error));
        resource.redact(&mut outcome.diagnostics, &[&sent.config, &sent.prior]);
        outcome
    }

    async fn apply(&self, resource: Handle, prior: Value, planned: Instance, config: Value) -> Outcome<Instance> {
        let (session, sent) = (self.session(), Sent::new(config, prior));
        session.notes().is_applying = true;
        let mut outcome = sent.guard(lifecycle::apply(&session, resource, &sent.prior, planned, &sent.config)).await;
        resource.redact(&mut outcome.diagnostics, &[&sent.config, &sent.prior]);
        outcome
    }
}

fn named<H: Copy>(all: &'static [Type<H>]) -> impl Iterator<Item = (&'static str, Type<H>)> {
    all.iter().flat_map(|each| each.names().iter().map(|name| (*name, *each)))
}
