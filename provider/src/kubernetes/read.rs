//! Refresh and import.

use generated::kubernetes::Kind;
use keelson_plugin::Instance;
use keelson_schema::{Diagnostic, JsonMap, Observation, Value};

use super::address::Address;
use super::hooks::Life;
use super::refusal::{failure, missing_import};
use super::session::Session;
use super::{hooks, managers};
use crate::private::Private;

pub async fn read(session: &Session, kind: &'static Kind, current: Instance) -> Result<Instance, Diagnostic> {
    if hooks::life(kind) == Life::Issued {
        return Ok(current);
    }
    let address = Address::of_state(kind, &current.state)?;
    let private = Private::decode(&current.private)?;
    let live = fetch(session, &address).await?;
    Ok(live.map(|live| observe(session, &address, live, &current.state, private)).unwrap_or_default())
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
    let observation = Observation { object: &live, ownership: managers::ownership(&live), is_ignored: &is_ignored };
    let (state, record) = keelson_schema::refresh(&address.kind.schema, &observation, prior, &private.record);
    (private.record, private.planned) = (record, None);
    Instance { state, private: private.encode(), identity: address.identity() }
}
