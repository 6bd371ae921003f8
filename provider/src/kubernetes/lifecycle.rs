//! Hands a refresh or a change to the code for its type, and says what the state is if that fails.

use generated::kubernetes::{Handler, Special};
use keelson_plugin::{Instance, Outcome};
use keelson_schema::{Diagnostic, Origins, Value};

use super::cluster::noting_writes;
use super::creation::{confirm, is_unconfirmed};
use super::handle::Handle;
use super::hooks::{self, Change, Life};
use super::session::Session;
use super::write::Failure;
use super::{cleanup, expiry, manifest, patch, read, status, token, write};
use crate::private::{Private, Provenance};
use crate::retry;

/// A state and its identity. The state is null if the object is gone.
pub type Seen = Outcome<(Value, Value)>;

pub async fn refresh(
    session: &Session,
    resource: Handle,
    mut current: Instance,
) -> Result<Outcome<Instance>, Diagnostic> {
    let mut private = Private::decode(&current.private)?;
    if is_unconfirmed(resource.uid(&current.state)) {
        let Some(state) = confirm(session, resource, current.state, &private.origins).await? else {
            return Ok(Outcome::default());
        };
        current.state = state;
    }
    let (state, known) = (&current.state, &mut private);
    let Outcome { value: (mut state, mut identity), mut diagnostics } = match resource {
        Handle::Kind(kind) if hooks::life(kind) == Life::Issued => return Ok(Outcome::of(current)),
        Handle::Kind(kind) => read::read(session, kind, state, known).await?,
        Handle::Custom(custom) => custom.read(session, state, known).await?,
        Handle::Special(special) => match special.handler {
            Handler::TokenRequest | Handler::Cleanup => return Ok(Outcome::of(current)),
            Handler::Manifest => manifest::read(session.cluster().await?, &current, known).await?,
            Handler::Status => Outcome::of((status::read(session.cluster().await?, state, known).await?, Value::Null)),
            _ => Outcome::of((patch::read(session.cluster().await?, special, state, known).await?, Value::Null)),
        },
    };
    if let Some(reference) = resource.reference(&current.state) {
        if state.is_null() && reference.is("batch", "Job") {
            let stored = resource.stored_object(&current.state);
            private.job = expiry::explain_absence(session.cluster().await?, &reference, &stored, private.job).await;
            if let Some(history) = &private.job {
                diagnostics.extend((!history.has_finished).then(|| expiry::presumed(&reference)));
                (identity, state) = (resource.identity(&current.state), current.state);
            }
        }
        let stored = &mut session.notes().stored;
        if state.is_null() {
            stored.remove(&reference.key())
        } else {
            stored.insert(reference.key(), private.is_recreated)
        };
    }
    Ok(Outcome { value: Instance { state, private: resource.encode(&private), identity }, diagnostics })
}

pub async fn apply(
    session: &Session,
    resource: Handle,
    prior: &Value,
    planned: Instance,
    config: &Value,
) -> Outcome<Instance> {
    let mut private = match Private::decode(&planned.private) {
        Ok(private) => private,
        Err(error) => return Outcome::failed(Instance { state: prior.clone(), ..planned }, error),
    };
    let (origins, pending) = (private.planned.take().unwrap_or_default(), std::mem::take(&mut private.pending));
    if prior.is_null() {
        private = Private::default();
    }
    let change = Change { prior, planned: &planned.state, config };
    let changing = async {
        if !pending.refusals.is_empty() && !planned.state.is_null() {
            return Err(pending.errors());
        }
        if resource.handler() == Some(Handler::Cleanup) && planned.state.is_null() {
            return cleanup::destroy(session, prior, &pending.doomed).await.map_err(|error| vec![error]);
        }
        Box::pin(dispatch(session, resource, change, &origins, &Private { is_in_doubt: false, ..private.clone() }))
            .await
    };
    let (diagnostics, has_written) =
        match noting_writes(retry::within(resource.timeout(prior, &planned.state), changing)).await {
            (Ok(outcome), _) => return outcome,
            (Err(diagnostics), has_written) => (diagnostics, has_written),
        };
    let is_half_done = has_written && !prior.is_null() && !planned.state.is_null();
    let mut state = prior.clone();
    if let Some(uid) = resource.reference(prior).and_then(|reference| session.notes().remade.remove(&reference.key())) {
        state.set_at(&["metadata", "uid"], uid.as_str().into());
        private.uid = resource.is_manifest().then_some(uid);
    }
    if !resource.is_manifest() {
        private.is_in_doubt |= is_half_done;
    } else if is_half_done && private.manifest != Provenance::Applied {
        // As after an import, the next refresh takes it from what the object's managers say.
        state.set_at(&["manifest"], Value::Null);
    }
    Outcome {
        value: Instance { identity: resource.identity(prior), state, private: resource.encode(&private) },
        diagnostics,
    }
}

async fn dispatch(
    session: &Session,
    resource: Handle,
    change: Change<'_>,
    origins: &Origins,
    private: &Private,
) -> Result<Outcome<Instance>, Failure> {
    let mut confirmed = None;
    if is_unconfirmed(resource.uid(change.prior)) {
        confirmed =
            confirm(session, resource, change.prior.clone(), &private.origins).await.map_err(|error| vec![error])?;
        if confirmed.is_none() && change.planned.is_null() {
            return Ok(Outcome::default());
        }
    }
    let change = Change { prior: confirmed.as_ref().unwrap_or(change.prior), ..change };
    let outcome = match resource {
        Handle::Kind(kind) => return write::apply(session, kind, change, origins, private).await,
        Handle::Custom(custom) => custom.apply(session, change, origins, private).await,
        Handle::Special(special) => apply_special(session, special, change, origins, private).await,
    };
    outcome.map_err(|error| vec![error])
}

async fn apply_special(
    session: &Session,
    special: &Special<Handler>,
    change: Change<'_>,
    origins: &Origins,
    private: &Private,
) -> Result<Outcome<Instance>, Diagnostic> {
    let mut private = private.clone();
    let Outcome { value: (state, origins), diagnostics } = match special.handler {
        Handler::Manifest => return manifest::apply(session, change, private).await,
        Handler::Status => return status::apply(session, change, &private).await,
        Handler::Cleanup => {
            cleanup::check_scope(session.cluster().await?, change.planned).await?;
            Outcome::of((change.planned.clone(), origins.clone()))
        }
        Handler::TokenRequest => token::apply(session.cluster().await?, special.schema.block, change, origins).await?,
        _ => patch::apply(session, special, change, origins, &mut private).await?,
    };
    Ok(Outcome {
        value: Instance { state, private: private.with_origins(origins).encode(), identity: Value::Null },
        diagnostics,
    })
}
