//! Checks that what a fixture configures is in the live object, at the spec's own path.
//!
//! It evaluates the HCL itself and converts values itself, so a fault in the provider's walkers cannot hide here.

use std::collections::BTreeSet;

use anyhow::{Context as _, Result, anyhow, bail, ensure};
use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use codegen::KubernetesModel;
use codegen::coverage::Unit;
use codegen::fixtures::content;
use hcl::eval::{Context, Evaluate};
use hcl::{Block, Body};
use keelson_model::{Field, Nested, Shape, Wire};
use keelson_schema::{Nesting, Scalar, Zero};
use serde_json::{Value as Json, json};

/// One block of a configuration, and the variables in scope there.
pub struct Configured<'a> {
    pub body: &'a Body,
    pub scope: Context<'a>,
}

/// Returns what was found to hold. An attribute that only steers the provider is looked for in `state`.
pub fn verify(
    model: &KubernetesModel,
    block_id: &str,
    configured: &Configured,
    live: &Json,
    state: &Json,
) -> Result<BTreeSet<Unit>> {
    let mut verified = BTreeSet::new();
    for field in &model.block(block_id).fields {
        let stored = &state[&field.name];
        let found = match &field.wire {
            Wire::Key(key) | Wire::Through(key) => &live[key],
            Wire::Local => stored,
        };
        let has_arrived = match field.nested() {
            Some(nested) => {
                let inner = blocks(model, nested, &items(configured, &field.name)?, found, stored)
                    .with_context(|| field.name.clone())?;
                inner.map(|inner| verified.extend(inner)).is_some()
            }
            None => attribute(field, configured, found).with_context(|| field.name.clone())?,
        };
        if has_arrived {
            verified.insert(Unit::new(model, block_id, &field.name));
        }
    }
    Ok(verified)
}

fn attribute(field: &Field, configured: &Configured, found: &Json) -> Result<bool> {
    let Some(attribute) = configured.body.attributes().find(|attribute| attribute.key() == field.name) else {
        return Ok(false);
    };
    let value = serde_json::to_value(attribute.expr().evaluate(&configured.scope)?)?;
    let is_zero = [json!(false), json!(0), json!(""), json!([]), json!({})].contains(&value);
    if value.is_null() || (is_zero && found.is_null() && field.zero != Zero::Kept) {
        return Ok(false);
    }
    let each = |scalar, values: &[Json]| values.iter().map(|value| in_api(scalar, value)).collect::<Result<Vec<_>>>();
    let holds = match (&field.shape, &value) {
        (Shape::Scalar(scalar), _) => in_api(*scalar, &value)? == *found,
        (Shape::List(scalar), Json::Array(values)) => Some(&each(*scalar, values)?) == found.as_array(),
        (Shape::Set(scalar), Json::Array(values)) => {
            each(*scalar, values)?.iter().all(|member| list(found).contains(member))
        }
        (Shape::Map(scalar), Json::Object(map)) => {
            map.iter().all(|(key, value)| in_api(*scalar, value).is_ok_and(|wanted| wanted == found[key]))
        }
        _ => false,
    };
    ensure!(holds, "{value} is configured, but the object has {found}");
    Ok(true)
}

/// Fixtures spell quantities as the server does.
fn in_api(scalar: Scalar, value: &Json) -> Result<Json> {
    let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    Ok(match scalar {
        Scalar::String | Scalar::Quantity | Scalar::Base64 | Scalar::Duration => text.into(),
        Scalar::Bool | Scalar::Integer | Scalar::Number | Scalar::IntegerString | Scalar::Json => text.parse()?,
        Scalar::IntOrString => text.parse::<i64>().map_or_else(|_| text.into(), Json::from),
        Scalar::Octal => i64::from_str_radix(&text, 8)?.into(),
        Scalar::Base64Text => BASE64.encode(text).into(),
    })
}

/// `None` if no such block is configured. The object may have further items, but a list's must be in order.
fn blocks(
    model: &KubernetesModel,
    nested: &Nested,
    items: &[Configured],
    found: &Json,
    stored: &Json,
) -> Result<Option<BTreeSet<Unit>>> {
    let mut candidates: Vec<_> = list(found).iter().collect();
    let mut verified = BTreeSet::new();
    for (position, item) in items.iter().enumerate() {
        let state = list(stored).get(position).unwrap_or(&Json::Null);
        let mut attempts: Vec<_> =
            candidates.iter().map(|candidate| verify(model, &nested.block, item, candidate, state)).collect();
        let Some(place) = attempts.iter().position(Result::is_ok) else {
            let error =
                attempts.into_iter().find_map(Result::err).unwrap_or_else(|| anyhow!("the object does not have it"));
            return Err(error.context(format!("[{position}]")));
        };
        verified.extend(attempts.swap_remove(place)?);
        candidates.drain(if nested.nesting == Nesting::Set { place } else { 0 }..=place);
    }
    Ok((!items.is_empty()).then_some(verified))
}

fn list(json: &Json) -> &[Json] {
    match json {
        Json::Array(items) => items,
        Json::Null => &[],
        one => std::slice::from_ref(one),
    }
}

/// The blocks named `name`, with `dynamic` ones expanded.
fn items<'a>(outer: &Configured<'a>, name: &str) -> Result<Vec<Configured<'a>>> {
    let mut items = Vec::new();
    for block in outer.body.blocks() {
        let Some((_, body)) = content(block).filter(|(found, _)| *found == name) else { continue };
        if block.identifier() == "dynamic" {
            items.extend(iterations(block, name, &outer.scope)?.into_iter().map(|scope| Configured { body, scope }));
        } else {
            items.push(Configured { body, scope: outer.scope.clone() });
        }
    }
    Ok(items)
}

fn iterations<'a>(dynamic: &Block, name: &str, outer: &Context<'a>) -> Result<Vec<Context<'a>>> {
    let argument = |wanted| {
        dynamic.body().attributes().find(|attribute| attribute.key() == wanted).map(|attribute| attribute.expr())
    };
    let iterator = argument("iterator").map_or_else(|| name.to_owned(), ToString::to_string);
    let elements: Vec<(hcl::Value, _)> =
        match argument("for_each").context("a dynamic block needs for_each")?.evaluate(outer)? {
            hcl::Value::Array(values) => {
                values.into_iter().enumerate().map(|(index, value)| (index.into(), value)).collect()
            }
            hcl::Value::Object(map) => map.into_iter().map(|(key, value)| (key.into(), value)).collect(),
            other => bail!("cannot iterate over {other}"),
        };
    let scope = |(key, value)| {
        let mut scope = outer.clone();
        scope.declare_var(iterator.as_str(), hcl::Value::from_iter([("key", key), ("value", value)]));
        scope
    };
    Ok(elements.into_iter().map(scope).collect())
}
