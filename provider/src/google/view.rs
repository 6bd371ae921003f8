//! A live object with all that the state shows of it, including what the API says elsewhere or not at all.

use generated::gke::Handler;
use keelson_schema::{Block, Diagnostic, Json, JsonMap, Origins, Value, expand};

use super::client::Client;
use super::mapping::Mapper;
use super::name::Name;
use crate::json::{into_map, list};

pub struct Subject<'a> {
    pub client: &'a Client,
    pub handler: Handler,
    pub block: &'static Block,
    pub name: &'a Name,
}

impl Subject<'_> {
    /// What the API cannot tell is taken from `state`, which is null for an import.
    pub async fn view(&self, live: Json, state: &Value, origins: &Origins) -> Result<JsonMap, Diagnostic> {
        let held = Json::Object(expand(self.block, state, origins));
        let mapper = Mapper { state, held: &held, ..self.client.mapper(self.name) };
        let mut view = mapper.unpack(live);
        drop_unspecified(&mut view);
        let pools = match self.handler {
            Handler::Cluster => list(&view["nodePools"]),
            Handler::NodePool => std::slice::from_ref(&view),
        };
        let groups = self.groups(pools).await?;
        Ok(into_map(mapper.show(view, &groups)))
    }
}

/// Such a value is an enum's zero.
pub fn is_unspecified(text: &str) -> bool {
    text.ends_with("_UNSPECIFIED") && !text.contains(char::is_lowercase)
}

fn drop_unspecified(json: &mut Json) {
    match json {
        Json::Array(items) => items.iter_mut().for_each(drop_unspecified),
        Json::Object(map) => map.retain(|_, value| {
            drop_unspecified(value);
            !value.as_str().is_some_and(is_unspecified)
        }),
        _ => {}
    }
}
