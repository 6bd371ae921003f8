//! Converts between the API's shape and the attributes', at the places that the overrides declare.

pub mod calls;
mod cluster;
mod endpoints;
mod hooks;
mod pool;
mod site;

use generated::gke::{Conversion, Handler, Mapping, Place, Route};
use keelson_schema::{Json, Value, put_at, remove_at};
use serde_json::json;

use self::hooks::{Stage, behaviour};
use self::site::{Site, each_site};
use crate::common::json::{list, text};
use crate::google::client::{Client, DEFAULT_POOL, Groups, Name};

/// The conversions for one object.
#[derive(Clone, Copy)]
pub struct Mapper<'a> {
    pub places: &'static [Place],
    pub name: &'a Name,
    /// The last state. It is null for a create's request and for an import.
    pub state: &'a Value,
    /// That state, expanded.
    pub held: &'a Json,
}

/// The table for what `name` names.
fn mapping(client: &Client, name: &Name) -> Option<&'static Mapping> {
    let handler = if name.pool.is_some() { Handler::NodePool } else { Handler::Cluster };
    client.tables.mappings.iter().find(|mapping| mapping.handler == handler)
}

/// The calls that can change what `name` names.
fn routes(client: &Client, name: &Name) -> &'static [Route] {
    mapping(client, name).map_or(&[], |mapping| mapping.routes)
}

impl<'a> Mapper<'a> {
    /// A mapper for an object that has no state yet.
    pub fn new(client: &Client, name: &'a Name) -> Self {
        let places = mapping(client, name).map_or(&[][..], |mapping| mapping.places);
        Mapper { places, name, state: &Value::Null, held: &Json::Null }
    }

    /// Converts an object of the API to the attributes' shape.
    pub fn unpack(self, mut object: Json) -> Json {
        self.each(&mut object, self.places.iter(), |site, conversion| match conversion {
            Conversion::MovedTo(from) => {
                // An older cluster may lack the whole object that has it now.
                if site.object.pointer(from.rsplit_once('/').unwrap_or_default().0).is_some() {
                    site.remove();
                    site.copy_from(from);
                }
            }
            Conversion::ReadFrom(from) => site.copy_from(from),
            Conversion::Switched if site.get()["enabled"] != true => {
                site.remove();
            }
            Conversion::Switched
            | Conversion::AfterCreate
            | Conversion::OnAutopilotIfChanged
            | Conversion::WithoutKeys(_)
            | Conversion::Hook(_) => {}
        });
        self.run(Stage::Unpack, object, &Groups::new())
    }

    /// Adds to an unpacked object what the API says elsewhere or not at all.
    pub fn show(self, object: Json, groups: &Groups) -> Json {
        self.run(Stage::Show, object, groups)
    }

    /// Whether Compute Engine is to be asked for the size of `pool`, which is the object or one of its pools.
    pub fn counts_nodes(self, pool: &Json) -> bool {
        let ignores = |state: &Value| state.get("ignore_node_count_changes").as_bool() == Some(true);
        !(skips_pools(self.state) || ignores(self.state) || ignores(self.state_of(pool)))
    }

    /// The state of `pool`, which is the object or one of its pools.
    fn state_of(self, pool: &Json) -> &'a Value {
        if self.name.pool.is_some() {
            return self.state;
        }

        let mut blocks = self.state.get("node_pool").as_list().iter();
        blocks.find(|block| block.get("name").as_str() == pool["name"].as_str()).unwrap_or(&Value::Null)
    }

    /// Converts an object to the API's shape, for a request. What only the attributes have stays, for the routes to
    /// pick from.
    pub fn pack(self, mut object: Json) -> Json {
        self.each(&mut object, self.places.iter().rev(), |site, conversion| match conversion {
            Conversion::MovedTo(to) => match site.remove() {
                Some(value) => put_at(site.object, to, value),
                // Such an object is one that is switched off.
                None if site.object.pointer(to).is_some_and(Json::is_object) => {}
                None => {
                    remove(site.object, to);
                }
            },
            Conversion::Switched if site.get().is_object() => site.put_below("enabled", true.into()),
            Conversion::Switched
            | Conversion::ReadFrom(_)
            | Conversion::AfterCreate
            | Conversion::OnAutopilotIfChanged
            | Conversion::WithoutKeys(_)
            | Conversion::Hook(_) => {}
        });
        self.run(Stage::Pack, object, &Groups::new())
    }

    /// Builds the body of a create from a packed object.
    pub fn for_create(self, object: Json) -> Json {
        let mut object = self.without_reserved(object);
        self.each(&mut object, self.places.iter(), |site, conversion| {
            if let Conversion::AfterCreate = conversion {
                site.remove();
            }
        });
        let object = self.run(Stage::Create, object, &Groups::new());
        if self.name.pool.is_some() { json!({ "nodePool": object }) } else { json!({ "cluster": object }) }
    }

    /// Takes what GKE refuses in an update out of a packed object, as it is before and after its changes.
    pub fn for_update(self, before: Json, after: Json) -> (Json, Json) {
        let mut before = self.without_reserved(before);
        let mut after = self.without_reserved(after);
        let is_autopilot = before["autopilot"]["enabled"] == true;
        for Place { pointer, conversion } in self.places {
            let is_unchanged = || before.pointer(pointer) == after.pointer(pointer);
            if is_autopilot && matches!(conversion, Conversion::OnAutopilotIfChanged) && is_unchanged() {
                remove(&mut before, pointer);
                remove(&mut after, pointer);
            }
        }
        (before, after)
    }

    /// Adds to the expanded state of a write what the write was to remove, where only the state tells ours from others'.
    /// `earlier` is the expanded state before the write.
    pub fn with_removed(self, planned: Json, earlier: Json) -> Json {
        let earlier = self.without_reserved(earlier);
        Mapper { held: &earlier, ..self }.run(Stage::Recall, planned, &Groups::new())
    }

    fn without_reserved(self, mut object: Json) -> Json {
        self.each(&mut object, self.places.iter(), |site, conversion| {
            let Conversion::WithoutKeys(starts) = conversion else { return };
            let is_free = |key: &str| !starts.iter().any(|start| key.starts_with(start));
            match site.object.pointer_mut(site.pointer) {
                Some(Json::Object(entries)) => entries.retain(|key, _| is_free(key)),
                Some(Json::Array(items)) => items.retain(|item| is_free(text(&item["key"]))),
                _ => {}
            }
        });
        object
    }

    fn run(self, stage: Stage, mut object: Json, groups: &Groups) -> Json {
        for Place { pointer, conversion } in self.places {
            if let Conversion::Hook(hook) = conversion
                && let Some(code) = behaviour(*hook, stage)
            {
                each_site(self, groups, (&mut object, self.held), pointer, &code);
            }
        }
        object
    }

    fn each(
        self,
        object: &mut Json,
        places: impl Iterator<Item = &'static Place>,
        convert: impl Fn(&mut Site, Conversion),
    ) {
        for Place { pointer, conversion } in places {
            each_site(self, &Groups::new(), (object, self.held), pointer, &|site| convert(site, *conversion));
        }
    }
}

/// Finds the cluster's pool of this name.
pub fn pool<'a>(cluster: &'a Json, name: &Json) -> Option<&'a Json> {
    list(&cluster["nodePools"]).iter().find(|pool| pool["name"] == *name)
}

pub fn default_pool(cluster: &Json) -> Option<&Json> {
    pool(cluster, &DEFAULT_POOL.into())
}

/// Whether a cluster has the default pool, as far as its state tells.
pub fn has_default_pool(state: &Value) -> bool {
    if !skips_pools(state) {
        return state.get("node_pool").as_list().iter().any(is_default_pool);
    }

    had_default_pool(state) && !removes_default_pool(state) && !has_emptied_node_config(state)
}

/// Whether a cluster was made with a default pool.
pub fn had_default_pool(state: &Value) -> bool {
    !state.get("initial_node_count").is_null_or_zero()
}

/// Whether a refresh has emptied `node_config`, as it does once the default pool is lost. Every pool has a machine type.
pub fn has_emptied_node_config(state: &Value) -> bool {
    state.at(&["node_config", "machine_type"]).is_null_or_zero()
}

/// Whether a pool's block has an output, which no configuration can write.
pub fn is_copied_from_state(block: &Value) -> bool {
    matches!(block.get("instance_group_urls"), Value::List(_)) || block.get("status").as_text().is_some()
}

/// Whether a cluster's state or configuration sets `skip_node_pool_refresh`.
pub fn skips_pools(state: &Value) -> bool {
    state.get("skip_node_pool_refresh").as_bool() == Some(true)
}

pub fn is_default_pool(pool: &Value) -> bool {
    pool.get("name").as_str() == Some(DEFAULT_POOL)
}

/// Whether a cluster's state or configuration sets `remove_default_node_pool`.
pub fn removes_default_pool(state: &Value) -> bool {
    state.get("remove_default_node_pool").as_bool() == Some(true)
}

/// Removes a value, and returns it unless it is null. The object that held it stays, even if that is now empty.
pub fn remove(json: &mut Json, pointer: &str) -> Option<Json> {
    remove_at(json, pointer).filter(|value| !value.is_null())
}

pub fn is_autopilot(cluster: &Value) -> bool {
    cluster.get("enable_autopilot").as_bool() == Some(true)
}
