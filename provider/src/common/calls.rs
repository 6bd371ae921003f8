//! Terraform's calls on a resource. Private state, timeouts, refusals and the blanking of secrets wrap every
//! [`Lifecycle`] here, once.

use keelson_plugin::{Instance, ListRequest, Listed, MovedState, Outcome, Planned};
use keelson_schema::{Diagnostic, MAX_DEPTH, Path, Value};

use super::lifecycle::{Change, Failure, Lifecycle, Moved, PlanRequest, ProviderSession, Stored};
use super::private::Private;
use super::quotes::Sent;
use super::retry;
use super::secrets::Secrets;
use super::timeouts::{Action, Timeout};

pub fn validate<S: ProviderSession>(resource: &dyn Lifecycle<S>, config: &Value) -> Vec<Diagnostic> {
    let mut attributes = config.as_map().into_iter().flatten();
    let too_deep = attributes.find(|(_, value)| value.depth() > MAX_DEPTH).map(|(name, _)| {
        let detail = format!("It has more than {MAX_DEPTH} levels. Keep the deep part as text, with jsonencode().");
        Diagnostic::error(format!("{name} is nested too deeply"), detail).at(Path::root(name))
    });
    let id = config.get("id").as_str().filter(|_| S::REFUSES_ID).map(|_| {
        Diagnostic::error("The id cannot be set", "It follows from the object's name. Remove it.").at(Path::root("id"))
    });
    resource.validate(config).into_iter().chain(id).chain(too_deep).collect()
}

pub async fn plan<S: ProviderSession>(
    resource: &dyn Lifecycle<S>,
    session: &S,
    prior: Instance,
    config: Value,
) -> Outcome<Planned> {
    let sent = Sent::new(config, prior.state);
    let planning = async {
        let mut private = Private::decode(&prior.private)?;
        let pending = &std::mem::take(&mut private.pending);
        let (config, identity) = (&sent.config, &prior.identity);
        let request = PlanRequest { prior: &sent.prior, config, identity, private: &private, pending };
        let mut draft = resource.plan(session, request).await?;
        draft.diagnostics.extend(draft.private.pending.defer(draft.refusals, resource.type_name()));
        let (private, identity) = if sent.prior.is_null() {
            // The delete of a replacement is given this. The create is planned once more, with nothing.
            (Private { planned: draft.private.planned, pending: draft.private.pending, ..private }, Value::Null)
        } else {
            (draft.private, identity.clone())
        };
        let instance = Instance { state: draft.state, private: resource.encode_private(&private), identity };
        Ok(Outcome { value: Planned { instance, replace: draft.replace }, diagnostics: draft.diagnostics })
    };
    let mut outcome = sent.guard(planning).await.unwrap_or_else(|error| Outcome::failed(Planned::default(), error));
    redact(resource, &mut outcome.diagnostics, &[&sent.config, &sent.prior]);
    outcome
}

/// Gives what exists afterwards, whether or not the change succeeded.
pub async fn apply<S: ProviderSession>(
    resource: &dyn Lifecycle<S>,
    session: &S,
    prior: Value,
    planned: Instance,
    config: Value,
) -> Outcome<Instance> {
    let mut private = match Private::decode(&planned.private) {
        Ok(private) => private,
        Err(error) => return Outcome::failed(Instance { state: prior, ..planned }, error),
    };
    let (origins, pending) = (&private.planned.take().unwrap_or_default(), &std::mem::take(&mut private.pending));
    let sent = Sent::new(config, prior);
    let (prior, planned, config) = (&sent.prior, &planned.state, &sent.config);
    let (action, state, private) = match () {
        () if planned.is_null() => (Action::Delete, prior, private),
        () if prior.is_null() => (Action::Create, planned, Private::default()),
        () => (Action::Update, planned, private),
    };
    let timeout = Timeout::of(resource.schema().block, state, action);
    let change = Change { prior, planned, config, origins, private: &private, pending, timeout };
    let changing = async {
        match action {
            Action::Delete => {
                resource.delete(session, change).await.map(|diagnostics| Outcome { diagnostics, ..Outcome::default() })
            }
            _ if !pending.refusals.is_empty() => Err(Failure(pending.errors())),
            Action::Create => resource.create(session, change).await,
            Action::Update | Action::Read => resource.update(session, change).await,
        }
    };
    let applied = sent.guard(retry::within(timeout.can_be_raised.then_some(timeout.duration), changing)).await;
    let Outcome { value, mut diagnostics } = applied.unwrap_or_else(|Failure(diagnostics)| Outcome {
        value: Stored { state: prior.clone(), private, identity: Value::Null },
        diagnostics,
    });
    redact(resource, &mut diagnostics, &[config, prior, &value.state]);
    Outcome { value: instance(resource, value), diagnostics }
}

pub async fn read<S: ProviderSession>(
    resource: &dyn Lifecycle<S>,
    session: &S,
    current: Instance,
) -> Outcome<Instance> {
    // Nothing can be asked of a server that is not known yet, and nothing may be assumed gone.
    if session.is_unknown() {
        return Outcome::of(current);
    }
    let current = match Private::decode(&current.private) {
        Ok(private) => Stored { state: current.state, private, identity: current.identity },
        Err(error) => return Outcome::failed(Instance::default(), error),
    };
    let read = resource.read(session, &current).await;
    let Outcome { value, mut diagnostics } = read.unwrap_or_else(|error| Outcome::failed(Stored::default(), error));
    redact(resource, &mut diagnostics, &[&current.state]);
    Outcome { value: instance(resource, value), diagnostics }
}

/// Gives no more objects than the limit, and says so if there are more: Terraform does not.
pub async fn list<S: ProviderSession>(
    resource: &dyn Lifecycle<S>,
    session: &S,
    request: &ListRequest,
) -> Outcome<Vec<Listed>> {
    let mut outcome = resource.list(session, request).await.unwrap_or_else(|error| Outcome::failed(Vec::new(), error));
    if outcome.value.len() > request.limit {
        outcome.value.truncate(request.limit);
        let summary = format!("There are more than {} objects of {}", request.limit, resource.type_name());
        outcome
            .diagnostics
            .push(Diagnostic::warning(summary, "The rest are left out. Raise `limit` in the list block."));
    }
    outcome
}

/// Takes over a moved state. `origin` is the type that `source` is of, if this provider has it.
pub fn move_state<S: ProviderSession>(
    resource: &dyn Lifecycle<S>,
    origin: Option<&dyn Lifecycle<S>>,
    source: &MovedState,
) -> Result<Instance, Diagnostic> {
    let (type_name, private) = (source.type_name.as_str(), Private::decode(&source.private)?);
    let moved = resource.move_state(Moved { type_name, state: &source.state, private, origin })?;
    moved.map(|stored| instance(resource, stored)).ok_or_else(|| {
        let detail = format!(
            "A {type_name} cannot be moved to {}. Run `terraform state rm` on the old address, which deletes nothing, \
             and use an `import` block instead.",
            resource.names().join(" or ")
        );
        Diagnostic::error("These resource types differ", detail)
    })
}

/// A resource in the protocol's terms.
pub fn instance<S: ProviderSession>(resource: &dyn Lifecycle<S>, stored: Stored) -> Instance {
    if stored.state.is_null() {
        return Instance::default();
    }
    let identity = if stored.identity.is_null() { resource.identity(&stored.state) } else { stored.identity };
    Instance { private: resource.encode_private(&stored.private), state: stored.state, identity }
}

fn redact<S: ProviderSession>(resource: &dyn Lifecycle<S>, diagnostics: &mut [Diagnostic], states: &[&Value]) {
    if !diagnostics.is_empty() {
        let mut secrets = Secrets::default();
        states.iter().for_each(|state| resource.add_secrets(state, &mut secrets));
        secrets.redact(diagnostics);
    }
}
