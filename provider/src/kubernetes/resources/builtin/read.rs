//! Refresh, import and listing.

use generated::kubernetes::Kind;
use keelson_plugin::{ListRequest, Listed, Outcome};
use keelson_schema::{Claim, Diagnostic, Json, JsonMap, Observation, Tracking, Value};

use super::private::Private;
use crate::common::Stored;
use crate::common::json::into_map;
use crate::kubernetes::client::Purpose;
use crate::kubernetes::kinds::secret::take_values;
use crate::kubernetes::kinds::typed::service_account::DEFAULT_ACCOUNT;
use crate::kubernetes::kinds::typed::{self, Life};
use crate::kubernetes::listing::{Found, find, listed};
use crate::kubernetes::object::{Address, failure_on, managers, missing_import, with_observation};
use crate::kubernetes::safeguards::notices;
use crate::kubernetes::session::Session;

pub async fn read(
    session: &Session,
    kind: &'static Kind,
    current: &Stored<Private>,
) -> Result<Outcome<Stored<Private>>, Diagnostic> {
    let address = Address::of_state(kind, &current.state)?;
    let live = fetch(session, &address, Purpose::Refresh).await?;
    let Some(live) = live.map(Json::Object) else { return Ok(Outcome::default()) };

    let mut private = current.private.clone();
    let diagnostics = notices(
        session,
        &address.reference(),
        current.state.at(&["metadata", "uid"]).as_text(),
        &live,
        &mut private.object,
    );
    let state = observe(session, &address, into_map(live), &current.state, &mut private);
    Ok(Outcome { value: Stored { state, private, identity: address.identity() }, diagnostics })
}

pub async fn import(session: &Session, address: &Address) -> Result<Stored<Private>, Diagnostic> {
    let live = fetch(session, address, Purpose::Import).await?.ok_or_else(|| missing_import(address))?;
    Ok(adopt(session, address, live))
}

/// Lists in the best version that the cluster serves.
pub async fn list(session: &Session, kind: &'static Kind, request: &ListRequest) -> Result<Vec<Listed>, Diagnostic> {
    let cluster = session.cluster().await?;
    let mut all = Address::unnamed(kind, None)?;
    all.choose_served(cluster).await.map_err(|error| failure_on("list", kind.plural, &error))?;

    let name = (typed::life(kind) == Life::Adopted).then_some(DEFAULT_ACCOUNT);
    let mut results = Vec::new();
    for Found { target, mut live } in find(cluster, &all.target(), request, name).await? {
        if !target.traits().secret_fields.is_empty()
            && let Some(secret) = live.as_object_mut()
        {
            // A query prints what it is given.
            take_values(secret);
        }
        let address = Address { namespace: target.namespace.clone(), name: target.name.clone(), ..all.clone() };
        let adopted = adopt(session, &address, address.in_own_shape(into_map(live)));
        results.push(listed(&target, adopted, request));
    }
    Ok(results)
}

/// Builds the state for an object that no state has had.
pub fn adopt(session: &Session, address: &Address, live: JsonMap) -> Stored<Private> {
    let live = Json::Object(live);
    session.note_imported(&address.reference(), &live);
    let mut private = Private::default();
    let mut state = observe(session, address, into_map(live), &Value::Null, &mut private);
    state.set_at(&["id"], Value::String(address.id()));
    Stored { state, private, identity: address.identity() }
}

async fn fetch(session: &Session, address: &Address, purpose: Purpose) -> Result<Option<JsonMap>, Diagnostic> {
    let cluster = session.cluster().await?;
    if let Some(listed) = address.target().read_from_list(cluster, purpose).await {
        return Ok(Some(address.in_own_shape(listed)));
    }
    address.clone().get(cluster).await.map_err(|error| failure_on("read", address, &error))
}

fn observe(session: &Session, address: &Address, mut live: JsonMap, prior: &Value, private: &mut Private) -> Value {
    typed::show(address.kind, &mut live, prior, &mut private.configured);
    let (state, origins) =
        observing(session, &live, |live| keelson_schema::refresh(&address.kind.schema, live, prior, private.origins()));
    private.settle(origins);
    state
}

/// Shows `look` an object as a built-in typed resource sees it.
pub fn observing<T>(session: &Session, object: &JsonMap, look: impl FnOnce(&Observation) -> T) -> T {
    let writer = |claim: &Claim| managers::writer(&session.settings, claim);
    with_observation(&session.settings, object, Tracking::Everything, writer, look)
}
