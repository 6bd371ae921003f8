//! Asks about each settable field that no route changes, and each field of an update's request that no route sends.

use std::collections::BTreeMap;

use keelson_schema::{Change, Usage};

use super::routes::{Route, Used, usual_call};
use super::{Discovery, Schema};
use crate::kubernetes::Endpoint;
use crate::{Choice, Field, Mistake, Mode, Model, Overrides, Undecided};

/// A field that nothing says how to change.
struct Unrouted {
    block: String,
    name: String,
    /// Its keys, from the resource's object.
    path: Vec<String>,
}

/// The fields of a request that have neither a route nor a reason.
type Unsent<'a> = BTreeMap<&'a str, &'a Schema>;

pub(super) fn ask(model: &mut Model<Endpoint>, api: &Discovery, overrides: &Overrides, used: &Used) -> Vec<Mistake> {
    let mut mistakes = Vec::new();
    let resources: Vec<_> = model.of_mode(Mode::Managed).map(|it| (it.block.clone(), it.routes.clone())).collect();
    for (block, routes) in resources {
        let root = model.block(&block).api_type.clone();
        let fields = unrouted(model, &block, "", &routes);
        let call = usual_call(overrides, &root);
        let mut unsent = Unsent::new();
        if let Some((call, (_, request))) = call.and_then(|call| Some((&call.value, api.request(api.method(call)?)?))) {
            let all = request.properties.iter().filter(|(name, _)| !used.contains(&(call.clone(), (*name).clone())));
            unsent.extend(all.map(|(name, schema)| (name.as_str(), schema)));
            for entry in overrides.updates.about(&root) {
                for (name, why) in &entry.body.unused.0 {
                    model.exemptions.insert(format!("{} of {call}: unused", name.value), why.0.clone());
                    if unsent.remove(name.value.as_str()).is_none() && !api.is_subset {
                        let known = request.properties.keys().map(String::as_str);
                        mistakes.push(entry.source.unknown(name, "an unused field of the request", known));
                    }
                }
            }
        }

        let sends = obvious_sends(api, &root, &fields, &unsent);
        let route =
            |from: &str, to: &str| Choice::new("updates", &root, &format!("routes: [{{send: {{{from}: {to}}}}}]"));
        for field in &fields {
            let path = field.path.join(".");
            let send = sends.iter().find(|(_, from)| format!("{path}.").starts_with(&format!("{from}.")));
            let choice = send.map_or_else(|| route(&path, "REQUEST_FIELD"), |(to, from)| route(from, to));
            ask_about_field(model, field, choice, send.is_some());
        }
        for name in unsent.into_keys() {
            let from = sends.get(name);
            let choices = vec![
                route(from.map_or("FIELD", String::as_str), name),
                Choice::new("updates", &root, &format!("unused: {{{name}: WHY}}")),
            ];
            let subject = format!("{name} of {}", call.map_or("", |call| &call.value));
            let question = Undecided::new(subject, "no route sends it.".to_owned(), choices);
            model.undecided.insert(Undecided { is_obvious: from.is_some(), ..question });
        }
    }
    mistakes
}

fn ask_about_field(model: &mut Model<Endpoint>, unrouted: &Unrouted, route: Choice, is_obvious: bool) {
    let Some(block) = model.blocks.get_mut(&unrouted.block) else { return };
    let Some(field) = block.fields.iter_mut().find(|field| field.name == unrouted.name) else { return };
    // The safe answer, until there is one.
    field.change = Change::Refuse;
    let evidence = "nothing says what a change takes. Replace only where hashicorp/google does.".to_owned();
    let mut question =
        Undecided::field(&block.api_type, &field.property(), evidence, &["change: refuse", "change: replace"]);
    question.choices.insert(0, route);
    model.undecided.insert(Undecided { is_obvious, ..question });
}

/// Pairs each field of the request with the dotted path of the one part of the object that has its name and its type,
/// as `desiredX` has those of `x`.
fn obvious_sends<'a>(
    api: &Discovery,
    root: &str,
    fields: &[Unrouted],
    unsent: &Unsent<'a>,
) -> BTreeMap<&'a str, String> {
    let Some(object) = api.types.get(root) else { return BTreeMap::new() };
    let parts = fields.iter().flat_map(|field| (1..=field.path.len()).map(|length| &field.path[..length]));
    let mut parts: Vec<_> = parts.collect();
    parts.sort();
    parts.dedup();

    let only_match = |(name, wanted): (&&'a str, &&Schema)| {
        let own = name.strip_prefix("desired").unwrap_or(name);
        let is_named = |keys: &[String]| (0..keys.len()).any(|start| keys[start..].concat().eq_ignore_ascii_case(own));
        let named = parts.iter().filter(|keys| is_named(keys)).map(|keys| keys.join("."));
        let mut matches = named.filter(|path| api.follow(object, path).is_some_and(|it| it.has_type_of(wanted)));
        let first = matches.next()?;
        matches.next().is_none().then_some((*name, first))
    };
    unsent.iter().filter_map(only_match).collect()
}

impl Schema {
    fn has_type_of(&self, other: &Schema) -> bool {
        let same = |one: &Option<Box<Schema>>, other: &Option<Box<Schema>>| match (one, other) {
            (Some(one), Some(other)) => one.has_type_of(other),
            _ => one.is_none() && other.is_none(),
        };
        (&self.reference, self.r#type, &self.format) == (&other.reference, other.r#type, &other.format)
            && same(&self.items, &other.items)
            && same(&self.additional_properties, &other.additional_properties)
    }
}

fn unrouted(model: &Model<Endpoint>, id: &str, outer: &str, routes: &[Route]) -> Vec<Unrouted> {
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
            _ => {
                let path = pointer.split('/').skip(1).map(str::to_owned).collect();
                Some(vec![Unrouted { block: id.to_owned(), name: field.name.clone(), path }])
            }
        }
    };
    model.block(id).fields.iter().filter_map(each).flatten().collect()
}
