//! Refresh, import and listing.

use generated::kubernetes::Kind;
use keelson_plugin::{ListRequest, Listed, Outcome};
use keelson_schema::{Claim, Diagnostic, Json, JsonMap, KeyFilter, Observation, Tracking, Value};

use super::address::Address;
use super::errors::failure;
use super::hooks;
use super::hooks::Life;
use super::hooks::secret_source::take_values;
use crate::common::Stored;
use crate::common::json::into_map;
use crate::common::private::Private;
use crate::kubernetes::listing::{Found, find, listed};
use crate::kubernetes::object::{failure_on, managers, missing_import};
use crate::kubernetes::safeguards::notices;
use crate::kubernetes::session::Session;

pub async fn read(session: &Session, kind: &'static Kind, current: &Stored) -> Result<Outcome<Stored>, Diagnostic> {
    let (address, mut private) = (Address::of_state(kind, &current.state)?, current.private.clone());
    let live = match session.cluster().await?.read_ahead(kind, address.collection(), &address.name).await {
        Some(listed) => Some(address.in_own_shape(listed)),
        None => fetch(session, &address).await?,
    };
    let Some(live) = live.map(Json::Object) else { return Ok(Outcome::default()) };
    let diagnostics =
        notices(&address.reference(), current.state.at(&["metadata", "uid"]).as_text(), &live, &mut private);
    let state = observe(session, &address, into_map(live), &current.state, &mut private);
    Ok(Outcome { value: Stored { state, private, identity: address.identity() }, diagnostics })
}

pub async fn import(session: &Session, address: &Address) -> Result<Stored, Diagnostic> {
    let live = fetch(session, address).await?.ok_or_else(|| missing_import(address))?;
    Ok(adopt(session, address, live))
}

/// Lists in the best version that the cluster serves.
pub async fn list(session: &Session, kind: &'static Kind, request: &ListRequest) -> Result<Vec<Listed>, Diagnostic> {
    let (cluster, mut all) = (session.cluster().await?, Address::unnamed(kind, None)?);
    all.choose_served(cluster).await.map_err(|error| failure_on("list", kind.plural, &error))?;
    let name = (hooks::life(kind) == Life::Adopted).then_some(hooks::DEFAULT_ACCOUNT);
    let each = |Found { target, mut live }| {
        if let Some(secret) = live.as_object_mut().filter(|_| target.is("", "Secret")) {
            // A query prints what it is given.
            take_values(secret);
        }
        let address = Address { namespace: target.namespace.clone(), name: target.name.clone(), ..all.clone() };
        listed(&target, adopt(session, &address, address.in_own_shape(into_map(live))), request)
    };
    Ok(find(cluster, &all.target(), request, name).await?.into_iter().map(each).collect())
}

/// The state for an object that no state has had.
pub fn adopt(session: &Session, address: &Address, live: JsonMap) -> Stored {
    let mut private = Private::default();
    let mut state = observe(session, address, live, &Value::Null, &mut private);
    state.set_at(&["id"], Value::String(address.id()));
    Stored { state, private, identity: address.identity() }
}

async fn fetch(session: &Session, address: &Address) -> Result<Option<JsonMap>, Diagnostic> {
    address.clone().get(session.cluster().await?).await.map_err(|error| failure("read", address, &error))
}

fn observe(session: &Session, address: &Address, mut live: JsonMap, prior: &Value, private: &mut Private) -> Value {
    hooks::of(address.kind).for_each(|hook| hook.show(&mut live, prior, private));
    let (state, origins) =
        observing(session, &live, |live| keelson_schema::refresh(&address.kind.schema, live, prior, &private.origins));
    *private = private.with_origins(origins);
    state
}

/// Judges `object` by this provider's settings.
pub fn observing<T>(session: &Session, object: &JsonMap, look: impl FnOnce(&Observation) -> T) -> T {
    let is_ignored = |filter: KeyFilter, key: &str| session.settings.is_ignored(filter, key);
    let writer = |claim: &Claim| managers::writer(&session.settings, claim);
    look(&Observation { object, tracking: Tracking::Everything, role_of: &writer, is_ignored: &is_ignored })
}
