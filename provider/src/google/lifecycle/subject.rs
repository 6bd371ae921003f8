//! A live object with all that the state shows of it, including what the API says elsewhere or not at all.

use keelson_schema::{Block, Diagnostic, Json, JsonMap, Origins, Value, expand};

use super::kind::Kind;
use crate::common::json::into_map;
use crate::google::client::{Client, Name};
use crate::google::mapping::{Mapper, skips_pools};

/// The cluster or the pool that a call is about.
pub struct Subject<'a> {
    pub client: &'a Client,
    pub kind: &'static dyn Kind,
    pub block: &'static Block,
    pub name: &'a Name,
}

impl Subject<'_> {
    /// Converts `live` to the attributes' shape. What the API cannot tell is taken from `state`, which is null for an
    /// import.
    pub async fn view(&self, live: Json, state: &Value, origins: &Origins) -> Result<JsonMap, Diagnostic> {
        self.view_with(live, state, &Json::Object(expand(self.block, state, origins))).await
    }

    /// Does what [`Subject::view`] does after a write that began at `earlier`, and shows what it has failed to remove.
    pub async fn view_after_write(
        &self,
        live: Json,
        earlier: &Value,
        planned: &Value,
        origins: &Origins,
    ) -> Result<JsonMap, Diagnostic> {
        let expanded = |state| Json::Object(expand(self.block, state, origins));
        let held = Mapper::new(self.client, self.name).with_removed(expanded(planned), expanded(earlier));
        self.view_with(live, planned, &held).await
    }

    async fn view_with(&self, live: Json, state: &Value, held: &Json) -> Result<JsonMap, Diagnostic> {
        let mapper = Mapper { state, held, ..Mapper::new(self.client, self.name) };
        let mut view = mapper.unpack(live);
        drop_unspecified(&mut view);

        let counted: Vec<_> = self.kind.pools(&view).iter().filter(|pool| mapper.counts_nodes(pool)).cloned().collect();
        let groups = self.client.groups(self.name, &counted).await?;
        let mut shown = into_map(mapper.show(view, &groups));
        if skips_pools(state) {
            shown.remove("nodePools");
        }
        Ok(shown)
    }
}

/// Whether `text` is an enum's zero.
pub fn is_unspecified(text: &str) -> bool {
    text.ends_with("_UNSPECIFIED") && !text.contains(char::is_lowercase)
}

fn drop_unspecified(json: &mut Json) {
    match json {
        Json::Array(items) => {
            for item in items {
                drop_unspecified(item);
            }
        }
        Json::Object(map) => map.retain(|_, value| {
            drop_unspecified(value);
            !value.as_str().is_some_and(is_unspecified)
        }),
        _ => {}
    }
}
