//! Refresh and import.

use generated::kubernetes::Kind;
use keelson_plugin::{Instance, Outcome};
use keelson_schema::{Claim, Diagnostic, Json, JsonMap, KeyFilter, Observation, Tracking, Value};

use super::address::Address;
use super::handle::Handle;
use super::lifecycle::Seen;
use super::notice::notices;
use super::refusal::{failure, missing_import};
use super::session::Session;
use super::{hooks, managers};
use crate::json::into_map;
use crate::private::Private;

pub async fn read(
    session: &Session,
    kind: &'static Kind,
    state: &Value,
    private: &mut Private,
) -> Result<Seen, Diagnostic> {
    let address = Address::of_state(kind, state)?;
    let live = match session.cluster().await?.read_ahead(kind, address.collection(), &address.name).await {
        Some(listed) => Some(address.in_own_shape(listed)),
        None => fetch(session, &address).await?,
    };
    let Some(live) = live.map(Json::Object) else { return Ok(Outcome::default()) };
    let diagnostics = notices(&address.reference(), Handle::Kind(kind).uid(state), &live, private);
    Ok(Outcome { value: (observe(session, &address, into_map(live), state, private), address.identity()), diagnostics })
}

pub async fn import(session: &Session, address: &Address) -> Result<Instance, Diagnostic> {
    let live = fetch(session, address).await?.ok_or_else(|| missing_import(address))?;
    Ok(adopt(session, address, live))
}

/// An object that no state has had.
pub fn adopt(session: &Session, address: &Address, live: JsonMap) -> Instance {
    let mut private = Private::default();
    let mut state = observe(session, address, live, &Value::Null, &mut private);
    state.set_at(&["id"], Value::String(address.id()));
    Instance { state, private: private.encode(), identity: address.identity() }
}

async fn fetch(session: &Session, address: &Address) -> Result<Option<JsonMap>, Diagnostic> {
    address.clone().get(session.cluster().await?).await.map_err(|error| failure("read", address, &error))
}

fn observe(session: &Session, address: &Address, mut live: JsonMap, prior: &Value, private: &mut Private) -> Value {
    hooks::lenses(address.kind).for_each(|lens| lens.show(&mut live, prior, private));
    let (state, origins) =
        observing(session, &live, |live| keelson_schema::refresh(&address.kind.schema, live, prior, &private.origins));
    *private = private.with_origins(origins);
    state
}

/// Judges `object` by this provider's settings.
pub fn observing<T>(session: &Session, object: &JsonMap, look: impl FnOnce(&Observation) -> T) -> T {
    let is_ignored = |filter: KeyFilter, key: &str| session.settings.is_ignored(filter, key);
    let writer = |claim: &Claim| managers::writer(&session.settings, claim);
    look(&Observation { object, tracking: Tracking::Everything, writer: &writer, is_ignored: &is_ignored })
}
