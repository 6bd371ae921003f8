//! The Kubernetes provider.

mod address;
mod cluster;
mod config;
mod explain;
mod hooks;
mod managers;
mod private;
mod read;
mod refusal;
mod session;
mod wait;
mod write;

use std::sync::{Arc, PoisonError, RwLock};

use generated::kubernetes::{KINDS, Kind};
use keelson_plugin::{IdentitySchema, ImportTarget, Instance, MovedState, Outcome, Planned, Provider};
use keelson_schema::{Block, Diagnostic, Path, Resource, Value};
use tokio_util::sync::CancellationToken;

use self::address::Address;
use self::config::Settings;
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
    type Resource = &'static Kind;

    fn config_schema(&self) -> &'static Block {
        &config::SCHEMA
    }

    fn resources(&self) -> impl Iterator<Item = (&'static str, &'static Kind)> {
        KINDS.iter().flat_map(|kind| kind.names.iter().map(|name| (*name, *kind)))
    }

    fn schema(&self, kind: &'static Kind) -> &'static Resource {
        &kind.schema
    }

    fn identity_schema(&self, kind: &'static Kind) -> Option<IdentitySchema> {
        address::identity_schema(kind)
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

    fn validate(&self, kind: &'static Kind, config: &Value) -> Vec<Diagnostic> {
        let mut found = keelson_schema::validate(kind.schema.block, config);
        if config.get("id").as_str().is_some() {
            found.push(
                Diagnostic::error("The id cannot be set", "It follows from the object's name. Remove it.")
                    .at(Path::root("id")),
            );
        }
        found.extend(hooks::lenses(kind).flat_map(|lens| lens.validate(config)));
        found
    }

    fn move_state(&self, kind: &'static Kind, source: MovedState) -> Result<Instance, Diagnostic> {
        if !kind.names.contains(&source.type_name.as_str()) {
            let detail = format!(
                "A {} cannot be moved to {}. Use a `removed` block with `destroy = false` and an `import` block instead.",
                source.type_name,
                kind.names.join(" or ")
            );
            return Err(Diagnostic::error("These resource types differ", detail));
        }
        let state = keelson_schema::conform(kind.schema.block, &source.state);
        Ok(Instance { identity: Address::of_state(kind, &state)?.identity(), state, private: source.private })
    }

    async fn read(&self, kind: &'static Kind, current: Instance) -> Result<Instance, Diagnostic> {
        read::read(&self.session(), kind, current).await
    }

    async fn import(&self, kind: &'static Kind, target: ImportTarget) -> Result<Instance, Diagnostic> {
        read::import(&self.session(), &Address::of_import(kind, &target)?).await
    }

    async fn plan(&self, kind: &'static Kind, prior: Instance, config: Value) -> Outcome<Planned> {
        if config.is_null() {
            return Outcome::of(Planned { instance: Instance { state: Value::Null, ..prior }, replace: Vec::new() });
        }
        // A replacement is planned with the private state of the object that it replaces.
        let private = if prior.state.is_null() { Ok(Private::default()) } else { Private::decode(&prior.private) };
        let mut private = match private {
            Ok(private) => private,
            Err(error) => return Outcome::failed(Planned::default(), error),
        };
        let mut plan = keelson_schema::plan(&kind.schema, &config, &prior.state, &private.record);
        hooks::lenses(kind).for_each(|lens| lens.plan(&mut plan, &config, &prior.state, &private));
        private.planned = Some(plan.record);
        let identity = if prior.state.is_null() { Value::Null } else { prior.identity };
        let instance = Instance { state: plan.state, private: private.encode(), identity };
        Outcome { value: Planned { instance, replace: plan.replace }, diagnostics: plan.refusals }
    }

    async fn apply(&self, kind: &'static Kind, prior: Value, planned: Instance, config: Value) -> Outcome<Instance> {
        write::apply(&self.session(), kind, prior, planned, &config).await
    }
}
