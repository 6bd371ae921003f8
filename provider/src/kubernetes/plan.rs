//! Plans a resource whose attributes the descriptors say all about.

use generated::kubernetes::{Handler, Hook};
use keelson_plugin::{Instance, Outcome, Planned};
use keelson_schema::{Diagnostic, Value};

use super::definition::{self, Fate};
use super::handle::Handle;
use super::session::Session;
use super::{cleanup, hooks};
use crate::private::Private;

pub async fn plan(
    session: &Session,
    resource: Handle,
    prior: Instance,
    config: Value,
) -> Result<Outcome<Planned>, Diagnostic> {
    let mut outcome = offline(resource, &prior, &config)?;
    let (before, Planned { instance, replace }) = (&prior.state, &outcome.value);
    let fate = match () {
        () if config.is_null() || !replace.is_empty() => Fate::Deleted,
        () if before.is_null() => Fate::Created,
        () if instance.state == *before => Fate::Kept,
        () => Fate::Updated,
    };
    match (resource, fate) {
        (Handle::Custom(custom), Fate::Created | Fate::Updated) => {
            custom.rehearse(session, before, &config, &mut outcome).await?
        }
        (Handle::Kind(kind), _) if kind.hooks.contains(&Hook::Definition) => {
            if let Some(name) = if before.is_null() { &config } else { before }.at(&["metadata", "name"]).as_text() {
                let type_name = kind.names.first().unwrap_or(&"");
                outcome.diagnostics.extend(definition::foresee(session, name, fate, type_name).await);
            }
        }
        _ if resource.handler() != Some(Handler::Cleanup) => {}
        (_, Fate::Deleted) => outcome.diagnostics.extend(cleanup::foresee(session, before).await),
        (_, Fate::Created | Fate::Updated) => outcome.diagnostics.extend(cleanup::rehearse(session, &config).await),
        (_, Fate::Kept) => {}
    }
    Ok(outcome)
}

fn offline(resource: Handle, prior: &Instance, config: &Value) -> Result<Outcome<Planned>, Diagnostic> {
    if config.is_null() {
        let instance = Instance { state: Value::Null, ..prior.clone() };
        return Ok(Outcome::of(Planned { instance, replace: Vec::new() }));
    }
    // A replacement is planned with the private state of the object that it replaces.
    let mut private = if prior.state.is_null() { Private::default() } else { Private::decode(&prior.private)? };
    let mut plan = keelson_schema::plan(resource.schema(), config, &prior.state, &private.record);
    for lens in resource.kind().into_iter().flat_map(hooks::lenses) {
        lens.plan(&mut plan, config, &prior.state, &private);
    }
    private.planned = Some(plan.record);
    let identity = if prior.state.is_null() { Value::Null } else { prior.identity.clone() };
    let instance = Instance { state: plan.state, private: private.encode(), identity };
    Ok(Outcome { value: Planned { instance, replace: plan.replace }, diagnostics: plan.refusals })
}
