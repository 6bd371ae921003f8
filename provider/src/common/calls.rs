//! Terraform's calls on a resource. Private state, timeouts, refusals and the blanking of secrets wrap every
//! [`Lifecycle`] here, once.

use std::sync::Arc;

use keelson_plugin::{ImportTarget, Instance, ListRequest, Listed, MovedState, Outcome, Planned};
use keelson_schema::{Diagnostic, Json, JsonMap, MAX_DEPTH, Path, Value};

use super::lifecycle::{Change, Draft, Failure, Lifecycle, Moved, PlanRequest, ProviderSession, Stored};
use super::private::{Envelope, Handover, PrivateState};
use super::redaction::{Redactor, Secrets};
use super::retry;
use super::timeouts::{Action, Timeout};

/// The configuration and the state that a plan or an apply is about, whose values a server may quote.
struct Inputs {
    config: Value,
    prior: Value,
}

impl Inputs {
    async fn redacting<S: ProviderSession, T>(self: &Arc<Self>, work: impl Future<Output = T>) -> T {
        let inputs = Arc::clone(self);
        Redactor::around(move || S::VOCABULARY.free_text(&inputs.config.to_json(), &inputs.prior), work).await
    }
}

pub fn validate<S: ProviderSession>(resource: &impl Lifecycle<S>, config: &Value) -> Vec<Diagnostic> {
    let mut diagnostics = resource.validate(config);
    if S::REFUSES_ID && config.get("id").as_str().is_some() {
        let error = Diagnostic::error("The id cannot be set", "It follows from the object's name. Remove it.");
        diagnostics.push(error.at(Path::root("id")));
    }

    let mut attributes = config.as_map().into_iter().flatten();
    if let Some((name, _)) = attributes.find(|(_, value)| value.depth() > MAX_DEPTH) {
        let detail = format!("It has more than {MAX_DEPTH} levels. Keep the deep part as text, with jsonencode().");
        diagnostics.push(Diagnostic::error(format!("{name} is nested too deeply"), detail).at(Path::root(name)));
    }
    diagnostics
}

pub async fn plan<S: ProviderSession, T: Lifecycle<S>>(
    resource: &T,
    session: &S,
    prior: Instance,
    config: Value,
) -> Outcome<Planned> {
    let inputs = Arc::new(Inputs { config, prior: prior.state });
    let planning = async {
        let Envelope { private, handover, foreign, .. } = open(resource, &prior.private)?;
        let request = PlanRequest {
            prior: &inputs.prior,
            config: &inputs.config,
            identity: &prior.identity,
            private: &private,
            pending: &handover.unwrap_or_default().pending,
        };
        let mut draft = resource.plan(session, request).await?;
        defer_refusals(&mut draft, resource.type_name());
        redact(resource, &mut draft.apply_errors, &[&inputs.config, &inputs.prior]);

        let is_create = inputs.prior.is_null();
        let refusals = draft.apply_errors.into_iter().map(|error| (error.summary, error.detail)).collect();
        let envelope = Envelope {
            // The delete of a replacement is given this. The create is planned once more, with nothing.
            private: if is_create { private } else { draft.private },
            planned: draft.origins,
            handover: Some(Handover { refusals, pending: draft.pending }),
            foreign,
        };
        let identity = if is_create { Value::Null } else { prior.identity.clone() };
        let instance = Instance { state: draft.state, private: envelope.encode(), identity };
        Ok(Outcome { value: Planned { instance, replace: draft.replace }, diagnostics: draft.diagnostics })
    };

    let planned = inputs.redacting::<S, _>(planning).await;
    let mut outcome = planned.unwrap_or_else(|error| Outcome::failed(Planned::default(), error));
    redact(resource, &mut outcome.diagnostics, &[&inputs.config, &inputs.prior]);
    outcome
}

/// Turns each refusal into a warning now and an error in the apply.
fn defer_refusals<P: PrivateState>(draft: &mut Draft<P>, type_name: &str) {
    for mut refusal in std::mem::take(&mut draft.refusals) {
        refusal.detail += &format!(
            "\n\nRestore the earlier value. Only if the object and all that it holds may be lost, run again with \
             -replace={type_name}.<name>."
        );
        draft.fail_apply(refusal, "Applying this update will fail.");
    }
}

pub async fn apply<S: ProviderSession, T: Lifecycle<S>>(
    resource: &T,
    session: &S,
    prior: Value,
    planned: Instance,
    config: Value,
) -> Outcome<Instance> {
    let mut envelope = match Envelope::<T::Private>::decode(&planned.private) {
        Ok(envelope) => envelope,
        Err(error) => return Outcome::failed(Instance { state: prior, ..planned }, error),
    };
    let Handover { refusals, pending } = envelope.handover.unwrap_or_default();
    let apply_errors: Vec<_> = refusals.iter().map(|(summary, detail)| Diagnostic::error(summary, detail)).collect();
    let inputs = Arc::new(Inputs { config, prior });

    let action = if planned.state.is_null() {
        Action::Delete
    } else if inputs.prior.is_null() {
        envelope.private = T::Private::default();
        envelope.foreign.clear();
        Action::Create
    } else {
        Action::Update
    };
    let timed = if action == Action::Delete { &inputs.prior } else { &planned.state };
    let timeout = Timeout::of(resource.schema().block, timed, action);
    let change = Change {
        prior: &inputs.prior,
        planned: &planned.state,
        config: &inputs.config,
        origins: &envelope.planned.unwrap_or_default(),
        private: &envelope.private,
        pending: &pending,
        apply_errors: &apply_errors,
        timeout,
    };

    let changing = async {
        match action {
            Action::Delete => {
                Ok(Outcome { diagnostics: resource.delete(session, change).await?, ..Outcome::default() })
            }
            _ if !apply_errors.is_empty() && !T::IS_CALLED_WHEN_REFUSED => Err(Failure(apply_errors.clone())),
            Action::Create => resource.create(session, change).await,
            Action::Update | Action::Read | Action::Invoke => resource.update(session, change).await,
        }
    };
    let retrying = retry::within(timeout.can_be_raised.then_some(timeout.duration), changing);
    let Outcome { value, mut diagnostics } = match inputs.redacting::<S, _>(retrying).await {
        Ok(outcome) => outcome,
        Err(Failure(diagnostics)) => {
            let value = Stored { state: inputs.prior.clone(), private: envelope.private, identity: Value::Null };
            Outcome { value, diagnostics }
        }
    };

    redact(resource, &mut diagnostics, &[&inputs.config, &inputs.prior, &value.state]);
    Outcome { value: instance(resource, value, envelope.foreign), diagnostics }
}

pub async fn read<S: ProviderSession, T: Lifecycle<S>>(
    resource: &T,
    session: &S,
    current: Instance,
) -> Outcome<Instance> {
    // Nothing can be asked of a server that is not known yet, and nothing may be assumed gone.
    if session.is_unknown() {
        return Outcome::of(current);
    }
    let Envelope { private, foreign, .. } = match open(resource, &current.private) {
        Ok(envelope) => envelope,
        Err(error) => return Outcome::failed(Instance::default(), error),
    };
    let current = Arc::new(Stored { state: current.state, private, identity: current.identity });

    let quoted = Arc::clone(&current);
    let free_text = move || S::VOCABULARY.free_text(&Json::Null, &quoted.state);
    let read = Redactor::around(free_text, resource.read(session, &current)).await;
    let Outcome { value, mut diagnostics } = read.unwrap_or_else(|error| Outcome::failed(Stored::default(), error));
    redact(resource, &mut diagnostics, &[&current.state]);
    Outcome { value: instance(resource, value, foreign), diagnostics }
}

pub async fn import<S: ProviderSession>(
    resource: &impl Lifecycle<S>,
    session: &S,
    target: &ImportTarget,
) -> Result<Instance, Diagnostic> {
    Ok(instance(resource, resource.import(session, target).await?, JsonMap::new()))
}

/// Gives no more objects than the limit, and says so if there are more: Terraform does not.
pub async fn list<S: ProviderSession>(
    resource: &impl Lifecycle<S>,
    session: &S,
    request: &ListRequest,
) -> Outcome<Vec<Listed>> {
    let mut outcome = resource.list(session, request).await.unwrap_or_else(|error| Outcome::failed(Vec::new(), error));
    if outcome.value.len() > request.limit {
        outcome.value.truncate(request.limit);
        let summary = format!("There are more than {} objects of {}", request.limit, resource.type_name());
        let detail = "The rest are left out. Raise `limit` in the list block.";
        outcome.diagnostics.push(Diagnostic::warning(summary, detail));
    }
    outcome
}

/// Takes over a moved state. `object` is how the type that it comes from describes it.
pub fn move_state<S: ProviderSession, T: Lifecycle<S>>(
    resource: &T,
    source: &MovedState,
    object: Result<Option<S::MovedObject>, Diagnostic>,
) -> Result<Instance, Diagnostic> {
    let Envelope { private, foreign, .. } = open(resource, &source.private)?;
    let is_renamed = resource.schema().former_names.contains(&source.type_name.as_str());
    let type_name = if is_renamed { resource.type_name() } else { &source.type_name };
    let Some(stored) = resource.move_state(Moved { type_name, state: &source.state, private, object })? else {
        let detail = format!(
            "A {type_name} cannot be moved to {}. Run `terraform state rm` on the old address, which deletes nothing, \
             and use an `import` block instead.",
            resource.names().join(" or ")
        );
        return Err(Diagnostic::error("These resource types differ", detail));
    };
    let is_same_type = resource.names().contains(&type_name);
    Ok(instance(resource, stored, if is_same_type { foreign } else { JsonMap::new() }))
}

/// Opens the private state of a stored resource, which an earlier release may have written.
fn open<S: ProviderSession, T: Lifecycle<S>>(resource: &T, bytes: &[u8]) -> Result<Envelope<T::Private>, Diagnostic> {
    let mut envelope = Envelope::<T::Private>::decode(bytes)?;
    if let Some(origins) = envelope.private.origins_mut() {
        origins.follow_former_names(resource.schema().block);
    }
    Ok(envelope)
}

/// Puts a resource into the protocol's terms.
fn instance<S: ProviderSession, T: Lifecycle<S>>(
    resource: &T,
    stored: Stored<T::Private>,
    foreign: JsonMap,
) -> Instance {
    if stored.state.is_null() {
        return Instance::default();
    }
    let identity = if stored.identity.is_null() { resource.identity(&stored.state) } else { stored.identity };
    let envelope = Envelope { private: stored.private, planned: None, handover: None, foreign };
    Instance { private: envelope.encode(), state: stored.state, identity }
}

/// Takes the secrets of `states` out of diagnostics that are about to leave a call.
fn redact<S: ProviderSession>(resource: &impl Lifecycle<S>, diagnostics: &mut [Diagnostic], states: &[&Value]) {
    if diagnostics.is_empty() {
        return;
    }
    let mut secrets = Secrets::default();
    for state in states {
        resource.add_secrets(state, &mut secrets);
    }
    if secrets.is_empty() {
        return;
    }

    for state in states {
        secrets.spare_names(S::VOCABULARY, &state.to_json());
    }
    secrets.redact(diagnostics);
}
