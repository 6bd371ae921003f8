//! Refresh and import.

use generated::kubernetes::Kind;
use keelson_plugin::{Instance, Outcome};
use keelson_schema::{Diagnostic, JsonMap, Observation, Value};

use super::address::Address;
use super::handle::Handle;
use super::hooks::Life;
use super::notice::notices;
use super::refusal::{failure, missing_import};
use super::session::Session;
use super::{hooks, managers};
use crate::private::Private;

pub async fn read(session: &Session, kind: &'static Kind, current: Instance) -> Result<Outcome<Instance>, Diagnostic> {
    if hooks::life(kind) == Life::Issued {
        return Ok(Outcome::of(current));
    }
    let address = Address::of_state(kind, &current.state)?;
    let private = Private::decode(&current.private)?;
    let live = match session.cluster().await?.read_ahead(kind, address.collection(), &address.name).await {
        Some(listed) => Some(address.in_own_shape(listed)),
        None => fetch(session, &address).await?,
    };
    let Some(live) = live else { return Ok(Outcome::default()) };
    let Some(diagnostics) = notices(&address.reference(), Handle::Kind(kind).uid(&current.state), &live) else {
        return Ok(Outcome::of(current));
    };
    Ok(Outcome { value: observe(session, &address, live, &current.state, private), diagnostics })
}

pub async fn import(session: &Session, address: &Address) -> Result<Instance, Diagnostic> {
    let live = fetch(session, address).await?.ok_or_else(|| missing_import(address))?;
    let mut instance = observe(session, address, live, &Value::Null, Private::default());
    instance.state.set_at(&["id"], Value::String(address.id()));
    Ok(instance)
}

async fn fetch(session: &Session, address: &Address) -> Result<Option<JsonMap>, Diagnostic> {
    address.clone().get(session.cluster().await?).await.map_err(|error| failure("read", address, &error))
}

pub fn observe(
    session: &Session,
    address: &Address,
    mut live: JsonMap,
    prior: &Value,
    mut private: Private,
) -> Instance {
    hooks::lenses(address.kind).for_each(|lens| lens.show(&mut live, prior, &mut private));
    let is_ignored = |filter, key: &str| session.settings.is_ignored(filter, key);
    let observation = Observation {
        object: &live,
        ownership: managers::ownership(&live, private.is_in_doubt),
        is_ignored: &is_ignored,
    };
    let (state, record) = keelson_schema::refresh(&address.kind.schema, &observation, prior, &private.record);
    (private.record, private.planned, private.is_in_doubt) = (record, None, false);
    Instance { state, private: private.encode(), identity: address.identity() }
}
