//! Which call changes each field. Every settable field must have an answer, and every field of an update's request a use.

use std::collections::BTreeSet;

use keelson_schema::{Change, Usage};
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::{Discovery, Method, Schema, Type};
use crate::kubernetes::Endpoint;
use crate::overrides::{Entry, Name, RouteOverride, Updates};
use crate::{Block, Error, Field, Mistake, Mode, Model, Overrides, Undecided, Wire};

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
        let is_within =
            |outer: &String| pointer.strip_prefix(outer).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'));
        self.sends.iter().map(|sent| &sent.from).chain(&self.carries).any(is_within)
    }
}

impl Field {
    /// From its block's object. `None` for what the API does not hold.
    pub fn pointer(&self) -> Option<String> {
        let (Wire::Key(key) | Wire::Keyed(key)) = &self.wire else { return None };
        Some(self.within.iter().chain([key]).map(|key| format!("/{key}")).collect())
    }
}

pub(super) fn add(model: &mut Model<Endpoint>, api: &Discovery, overrides: &Overrides) -> Result<(), Error> {
    let mut mistakes = Vec::new();
    let mut used = BTreeSet::new();
    for position in 0..model.resources.len() {
        if model.resources[position].mode != Mode::Managed {
            continue;
        }
        let id = model.resources[position].block.clone();
        let Some(root) = model.blocks.get_mut(&id) else { continue };
        let mut routes = Vec::new();
        if let Some(entry) = overrides.updates.get(&root.api_type) {
            let mut router = Router { api, entry, root: &mut root.fields, mistakes: &mut mistakes, used: &mut used };
            routes.extend(entry.body.routes.iter().filter_map(|route| router.route(route)));
        }
        for (block, name, path) in unrouted(model, &id, "", &routes) {
            let Some(Block { api_type, fields, .. }) = model.blocks.get_mut(&block) else { continue };
            let Some(field) = fields.iter_mut().find(|field| field.name == name) else { continue };
            // The safe answer, until there is one.
            field.change = Change::Refuse;
            let evidence = "nothing says what a change takes. Replace only where hashicorp/google does.".to_owned();
            let mut undecided =
                Undecided::field(api_type, &field.property(), evidence, &["change: refuse", "change: replace"]);
            let root = &model.block(&id).api_type;
            undecided.choices.push(format!("updates: {{{root}: {{routes: [{{send: {{{path}: REQUEST_FIELD}}}}]}}}}"));
            model.undecided.insert(undecided);
        }
        model.resources[position].routes = routes;
    }
    for entry in overrides.updates.values() {
        let Some((_, fields)) = api.method(&entry.body.call).and_then(|method| api.request(method)) else {
            continue;
        };
        let names = || fields.properties.keys().map(String::as_str);
        let is_used = |name: &str| used.contains(&(entry.body.call.value.clone(), name.to_owned()));
        for (name, _) in &entry.body.unused.0 {
            let is_stale = is_used(&name.value) || !fields.properties.contains_key(&name.value);
            if is_stale && !api.is_subset {
                mistakes.push(entry.source.unknown(name, "an unused field of the request", names()));
            }
        }
        let root = &entry.name.value;
        let call = &entry.body.call.value;
        let unused = &entry.body.unused.0;
        for name in names().filter(|name| !is_used(name) && unused.iter().all(|(own, _)| own.value != *name)) {
            let keys = [format!("routes: [{{send: {{FIELD: {name}}}}}]"), format!("unused: {{{name}: WHY}}")];
            model.undecided.insert(Undecided {
                subject: format!("{name} of {call}"),
                evidence: "no route sends it.".to_owned(),
                choices: keys.map(|key| format!("updates: {{{root}: {{{key}}}}}")).to_vec(),
            });
        }
        model
            .exemptions
            .extend(unused.iter().map(|(name, why)| (format!("{} of {call}: unused", name.value), why.0.clone())));
    }
    if mistakes.is_empty() { Ok(()) } else { Err(Error::Overrides(mistakes)) }
}

struct Router<'a> {
    api: &'a Discovery,
    entry: &'a Entry<Updates>,
    root: &'a mut [Field],
    mistakes: &'a mut Vec<Mistake>,
    /// Each call, with a field of its request.
    used: &'a mut BTreeSet<(String, String)>,
}

impl Router<'_> {
    /// `None` after a mistake, and for what this version of the API lacks.
    fn route(&mut self, route: &RouteOverride) -> Option<Route> {
        let api = self.api;
        let Entry { source, name, body } = self.entry;
        let call = route.call.as_ref().unwrap_or(&body.call);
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
    fn method(&self, call: &Name) -> Option<&Method> {
        self.methods.get(&format!("{}.projects.locations.{}", self.name, call.value))
    }

    /// The object in a call's request that holds the changes, and the pointer to it.
    fn request<'a>(&'a self, method: &'a Method) -> Option<(&'static str, &'a Schema)> {
        let request = self.resolve(method.request.as_ref()?);
        Some(request.properties.get("update").map_or(("", request), |update| ("/update", self.resolve(update))))
    }
}

/// The fields that nothing says how to change, each as its block, its name and its dotted path in the object.
fn unrouted(model: &Model<Endpoint>, id: &str, outer: &str, routes: &[Route]) -> Vec<(String, String, String)> {
    let each = |field: &Field| {
        let pointer = format!("{outer}{}", field.pointer()?);
        let is_decided = field.usage == Usage::Output
            || matches!(field.change, Change::Replace | Change::Refuse)
            || routes.iter().any(|route| route.covers(&pointer));
        match field.nested() {
            _ if is_decided => None,
            Some(nested) if !nested.nesting.is_repeated() && !model.block(&nested.block).fields.is_empty() => {
                Some(unrouted(model, &nested.block, &pointer, routes))
            }
            _ => Some(vec![(id.to_owned(), field.name.clone(), pointer[1..].replace('/', "."))]),
        }
    };
    model.block(id).fields.iter().filter_map(each).flatten().collect()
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
