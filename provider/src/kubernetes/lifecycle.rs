//! Hands a refresh or a change to the code for its type, and says what the state is if that fails.

use generated::kubernetes::{Handler, Special};
use keelson_plugin::{Instance, Outcome};
use keelson_schema::{Diagnostic, Record, Value};

use super::cluster::noting_writes;
use super::creation::{confirm, is_unconfirmed};
use super::handle::Handle;
use super::hooks::Change;
use super::session::Session;
use super::write::Failure;
use super::{cleanup, manifest, patch, read, status, token, write};
use crate::private::Private;
use crate::retry;

pub async fn refresh(
    session: &Session,
    resource: Handle,
    mut current: Instance,
) -> Result<Outcome<Instance>, Diagnostic> {
    if is_unconfirmed(resource.uid(&current.state)) {
        let record = Private::decode(&current.private)?.record;
        let Some(state) = confirm(session, resource, current.state, &record).await? else {
            return Ok(Outcome::default());
        };
        current.state = state;
    }
    match resource {
        Handle::Kind(kind) => read::read(session, kind, current).await,
        Handle::Custom(custom) => custom.read(session, current).await,
        Handle::Special(special) => match special.handler {
            Handler::TokenRequest | Handler::Cleanup => Ok(Outcome::of(current)),
            Handler::Manifest => manifest::read(session.cluster().await?, current).await,
            Handler::Status => status::read(session.cluster().await?, current).await.map(Outcome::of),
            _ => patch::read(session.cluster().await?, special, current).await.map(Outcome::of),
        },
    }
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
    let (record, was_in_doubt) = (private.planned.take().unwrap_or_default(), std::mem::take(&mut private.is_in_doubt));
    let change = Change { prior, planned: &planned.state, config };
    let changing = Box::pin(dispatch(session, resource, change, &record, &private));
    let (diagnostics, has_written) =
        match noting_writes(retry::within(resource.timeout(prior, &planned.state), changing)).await {
            (Ok(outcome), _) => return outcome,
            (Err(diagnostics), has_written) => (diagnostics, has_written),
        };
    let is_half_done = has_written && !prior.is_null() && !planned.state.is_null();
    let mut kept = Instance { state: prior.clone(), private: Vec::new(), identity: resource.identity(prior) };
    if resource.handler() != Some(Handler::Manifest) {
        private.is_in_doubt = was_in_doubt || is_half_done;
        kept.private = if planned.private.is_empty() { Vec::new() } else { private.encode() };
    } else if is_half_done {
        // As after an import, the next refresh takes it from what the object's managers say.
        kept.state.set_at(&["manifest"], Value::Null);
    }
    Outcome { value: kept, diagnostics }
}

async fn dispatch(
    session: &Session,
    resource: Handle,
    change: Change<'_>,
    record: &Record,
    private: &Private,
) -> Result<Outcome<Instance>, Failure> {
    let mut confirmed = None;
    if is_unconfirmed(resource.uid(change.prior)) {
        confirmed =
            confirm(session, resource, change.prior.clone(), &private.record).await.map_err(|error| vec![error])?;
        if confirmed.is_none() && change.planned.is_null() {
            return Ok(Outcome::default());
        }
    }
    let change = Change { prior: confirmed.as_ref().unwrap_or(change.prior), ..change };
    let outcome = match resource {
        Handle::Kind(kind) => return write::apply(session, kind, change, record, private).await,
        Handle::Custom(custom) => custom.apply(session, change, record, private).await,
        Handle::Special(special) => apply_special(session, special, change, record, private).await,
    };
    outcome.map_err(|error| vec![error])
}

async fn apply_special(
    session: &Session,
    special: &Special<Handler>,
    change: Change<'_>,
    record: &Record,
    private: &Private,
) -> Result<Outcome<Instance>, Diagnostic> {
    let Outcome { value: (state, record), diagnostics } = match special.handler {
        Handler::Manifest => return manifest::apply(session, change, private).await,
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
