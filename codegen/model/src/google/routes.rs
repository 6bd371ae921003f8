//! Which call changes each field.

use std::collections::BTreeSet;

use keelson_schema::Change;
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::disruptions::{self, Disruption};
use super::{Discovery, Method, Schema, Type};
use crate::kubernetes::Endpoint;
use crate::overrides::{Entry, Name, RouteOverride, Updates};
use crate::pointer::is_within;
use crate::wording::recreates_nodes;
use crate::{Error, Field, Mistake, Mode, Model, Overrides, Wire};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Route {
    pub http_method: String,
    /// Whether the URL is the node pool's, and not the cluster's.
    pub is_on_pool: bool,
    /// What follows the name in the URL, such as `:setSize`.
    pub suffix: String,
    pub sends: Vec<Sent>,
    /// Pointers to what the provider's code moves into the request.
    pub carries: Vec<String>,
    /// The provider's code for a call that takes more than copying.
    pub step: Option<String>,
}

/// JSON pointers, from the object to the request.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sent {
    pub from: String,
    pub to: String,
    /// The JSON that clears it.
    pub empty: String,
}

impl Route {
    /// Whether it changes what is at this pointer.
    pub fn covers(&self, pointer: &str) -> bool {
        self.sends.iter().map(|sent| &sent.from).chain(&self.carries).any(|outer| is_within(pointer, outer))
    }
}

impl Field {
    /// From its block's object. `None` for what the API does not hold.
    pub fn pointer(&self) -> Option<String> {
        let (Wire::Key(key) | Wire::Keyed(key)) = &self.wire else { return None };
        Some(self.within.iter().chain([key]).map(|key| format!("/{key}")).collect())
    }
}

/// Each call, with a field of its request that some route sends.
pub(super) type Used = BTreeSet<(String, String)>;

pub(super) fn add(model: &mut Model<Endpoint>, api: &Discovery, overrides: &Overrides) -> Result<(), Error> {
    let mut mistakes = Vec::new();
    let mut used = Used::new();
    let mut disruptions = Vec::new();
    for resource in model.resources.iter_mut().filter(|resource| resource.mode == Mode::Managed) {
        let Some(root) = model.blocks.get_mut(&resource.block) else { continue };
        let mut entries: Vec<_> = overrides.updates.about(&root.api_type).iter().collect();
        // Routes that were added in entries of their own run last.
        entries.sort_by_key(|entry| entry.body.call.is_none());
        for entry in entries {
            let Some(call) = usual_call(overrides, &root.api_type) else {
                mistakes.push(entry.source.mistake(&entry.name, "it has no `call`", "name the usual one"));
                continue;
            };
            let mut router = Router {
                api,
                entry,
                call,
                root: &mut root.fields,
                mistakes: &mut mistakes,
                used: &mut used,
                disruptive: Vec::new(),
            };
            resource.routes.extend(entry.body.routes.iter().filter_map(|route| router.route(route)));
            let disruption = |(pointer, evidence)| Disruption { block: resource.block.clone(), pointer, evidence };
            disruptions.extend(router.disruptive.into_iter().map(disruption));
        }
    }
    disruptions::ask(model, &disruptions);
    mistakes.extend(super::unrouted::ask(model, api, overrides, &used));
    if mistakes.is_empty() { Ok(()) } else { Err(Error::Overrides(mistakes)) }
}

/// The call of a type's routes that name none.
pub(super) fn usual_call<'a>(overrides: &'a Overrides, api_type: &str) -> Option<&'a Name> {
    overrides.updates.about(api_type).iter().find_map(|entry| entry.body.call.as_ref())
}

struct Router<'a> {
    api: &'a Discovery,
    entry: &'a Entry<Updates>,
    call: &'a Name,
    root: &'a mut [Field],
    mistakes: &'a mut Vec<Mistake>,
    used: &'a mut Used,
    /// The pointers whose update recreates nodes, each with the sentence that says so.
    disruptive: Vec<(String, String)>,
}

impl Router<'_> {
    /// `None` after a mistake, and for what this version of the API lacks.
    fn route(&mut self, route: &RouteOverride) -> Option<Route> {
        let api = self.api;
        let Entry { source, name, .. } = self.entry;
        let call = route.call.as_ref().unwrap_or(self.call);
        let Some((method, (prefix, request))) =
            api.method(call).and_then(|method| Some((method, api.request(method)?)))
        else {
            self.mistakes.push(source.unknown(
                call,
                "a call with a request",
                api.methods.keys().filter_map(|id| id.splitn(4, '.').last()),
            ));
            return None;
        };
        let object = api.types.get(&name.value)?;
        let mut sends = Vec::new();
        for (from, to) in &route.send.0 {
            let exists = api.follow(object, &from.value).is_some()
                || self.root.iter().any(|field| field.wire == Wire::Key(from.value.clone()));
            match api.follow(request, &to.value) {
                Some(target) if exists => {
                    self.used.insert((call.value.clone(), to.value.split('.').next()?.to_owned()));
                    self.disruptive.extend(recreates_nodes(&target.description).map(|said| (pointer(from), said)));
                    sends.push(Sent {
                        from: pointer(from),
                        to: format!("{prefix}{}", pointer(to)),
                        empty: empty(target).to_string(),
                    });
                }
                // Only the other version can change it.
                _ if api.is_subset => {
                    for field in self.root.iter_mut().filter(|field| field.pointer() == Some(pointer(from))) {
                        field.change = Change::Refuse;
                    }
                }
                Some(_) => self.mistakes.push(source.unknown(
                    from,
                    "a path in the object",
                    object.properties.keys().map(String::as_str),
                )),
                None => self.mistakes.push(source.unknown(
                    to,
                    "a path in the request",
                    request.properties.keys().map(String::as_str),
                )),
            }
        }
        for path in route.carries.iter().filter(|path| api.follow(object, &path.value).is_none() && !api.is_subset) {
            self.mistakes.push(source.unknown(
                path,
                "a path in the object",
                object.properties.keys().map(String::as_str),
            ));
        }
        if sends.is_empty() && !route.send.0.is_empty() {
            return None;
        }
        Some(Route {
            http_method: method.http_method.clone(),
            is_on_pool: method.id.contains(".nodePools."),
            suffix: method.path.rsplit('}').next().unwrap_or_default().to_owned(),
            carries: route.carries.iter().map(pointer).collect(),
            step: route.step.as_ref().map(|step| step.value.clone()),
            sends,
        })
    }
}

impl Discovery {
    pub(super) fn method(&self, call: &Name) -> Option<&Method> {
        self.methods.get(&format!("{}.projects.locations.{}", self.name, call.value))
    }

    /// The object in a call's request that holds the changes, and the pointer to it.
    pub(super) fn request<'a>(&'a self, method: &'a Method) -> Option<(&'static str, &'a Schema)> {
        let request = self.resolve(method.request.as_ref()?);
        Some(request.properties.get("update").map_or(("", request), |update| ("/update", self.resolve(update))))
    }
}

fn pointer(path: &Name) -> String {
    format!("/{}", path.value.replace('.', "/"))
}

fn empty(schema: &Schema) -> Json {
    match schema.r#type {
        Type::Any | Type::Object => json!({}),
        Type::Array => json!([]),
        Type::Boolean => json!(false),
        Type::Integer | Type::Number => json!(0),
        Type::String if schema.format == "google-duration" => json!("0s"),
        Type::String if schema.format == "int64" => json!("0"),
        Type::String => json!(schema.r#enum.first().map_or("", String::as_str)),
    }
}
