//! What one fixture proves: the fields that it gives a value of its own, and those that it then changes.

use std::collections::{BTreeMap, BTreeSet};

use hcl::eval::{Context, Evaluate};
use hcl::{Body, Value};
use keelson_model::{Field, Literal, Wire};
use keelson_schema::{Change, Scalar, Unset, Zero};

use super::scope::{items, repetitions, scope};
use super::unit::Unit;
use crate::ProviderModel;
use crate::fixtures::{Fixture, Step, content, objects};

#[derive(Default)]
pub struct Evidence {
    /// The acceptance tests fail unless they find each of these in a live object.
    pub given: BTreeSet<Unit>,
    pub changed: BTreeSet<Unit>,
}

/// The values of each field in one resource, as text. The flag says that they can change in place there.
type Values = BTreeMap<(Unit, bool), BTreeSet<String>>;

impl Evidence {
    pub fn of(model: &ProviderModel, fixture: &Fixture) -> Evidence {
        let steps: Vec<_> = fixture.steps.iter().map(|step| resources(model, step)).collect();
        let given = steps.iter().flat_map(BTreeMap::values).flat_map(Values::keys).map(|(unit, _)| unit.clone());
        let mut evidence = Evidence { given: given.collect(), changed: BTreeSet::new() };
        for (earlier, later) in steps.iter().zip(steps.iter().skip(1)) {
            for (before, after) in earlier.iter().filter_map(|(address, before)| Some((before, later.get(address)?))) {
                let differing =
                    before.keys().chain(after.keys()).filter(|key| key.1 && before.get(key) != after.get(key));
                evidence.changed.extend(differing.map(|(unit, _)| unit.clone()));
            }
        }
        evidence
    }
}

/// Whether what is in it can change without a replacement.
pub fn is_in_place(field: &Field) -> bool {
    !matches!(field.change, Change::Replace | Change::ReplaceOnceSet | Change::Refuse) && !field.input_only
}

/// Whether any change to it is made in place.
pub fn changes_freely(field: &Field) -> bool {
    matches!(field.change, Change::InPlace | Change::ReplaceIfImmutable) && !field.input_only
}

/// Whether a test must change it, if the blocks around it allow that.
pub fn can_change(field: &Field) -> bool {
    changes_freely(field) && field.nested().is_none() && field.wire != Wire::Local && !has_one_value(field)
}

fn has_one_value(field: &Field) -> bool {
    field.listed_values().is_some_and(|all| all.iter().filter(|it| !it.ends_with("_UNSPECIFIED")).count() < 2)
}

/// The values of each resource in a step, by its address.
fn resources(model: &ProviderModel, step: &Step) -> BTreeMap<String, Values> {
    let scope = scope(step);
    let mut all = BTreeMap::new();
    for declaration in step.declarations("resource") {
        let Some(resource) = model.resource(declaration.type_name) else { continue };
        let mut reader = Reader { model, values: Values::new() };
        let instances = repetitions(declaration.body, "each", &scope);
        for scope in &instances {
            reader.block(&resource.block, declaration.body, scope, true);
        }
        if !instances.is_empty() {
            all.insert(format!("{}.{}", declaration.type_name, declaration.name), reader.values);
        }
    }
    all
}

struct Reader<'a> {
    model: &'a ProviderModel,
    values: Values,
}

impl Reader<'_> {
    fn block(&mut self, id: &str, body: &Body, scope: &Context, in_place: bool) {
        let model = self.model;
        let field = |name: &str| model.block(id).field(name).filter(|field| model.is_settable(id, field));
        for (field, expression) in body.attributes().filter_map(|it| Some((field(it.key())?, it.expr()))) {
            // What only Terraform can work out goes by its text.
            let text = match expression.evaluate(scope) {
                Ok(value) if says_nothing(field, &value) => continue,
                Ok(value) => value.to_string(),
                Err(_) => expression.to_string(),
            };
            self.note(id, field, text, in_place);
            for inner in objects(expression) {
                self.nested(field, &inner, scope, in_place);
            }
        }
        for block in body.blocks() {
            let Some((field, inner)) = content(block).and_then(|(name, inner)| Some((field(name)?, inner))) else {
                continue;
            };
            for scope in items(block, &field.name, scope) {
                self.note(id, field, String::new(), in_place);
                self.nested(field, inner, &scope, in_place);
            }
        }
    }

    fn nested(&mut self, field: &Field, body: &Body, scope: &Context, in_place: bool) {
        if let Some(nested) = field.nested() {
            self.block(&nested.block, body, scope, in_place && is_in_place(field));
        }
    }

    fn note(&mut self, id: &str, field: &Field, text: String, in_place: bool) {
        let key = (Unit::new(self.model, id, &field.name), in_place && is_in_place(field));
        self.values.entry(key).or_default().insert(text);
    }
}

/// Whether the object would be the same without it.
pub fn says_nothing(field: &Field, value: &Value) -> bool {
    let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let is =
        |literal: &Literal| if let Literal::String(own) = literal { *own == text } else { literal.to_string() == text };
    let default = match &field.default {
        Some(default) if field.unset != Unset::Inherited => Some(default),
        _ => field.omitted_as.as_ref(),
    };
    match (value, default) {
        (Value::Null, _) => true,
        (Value::Array(items), _) => items.is_empty(),
        (Value::Object(map), _) => map.is_empty() && field.nested().is_none(),
        _ if text.ends_with("_UNSPECIFIED") => true,
        (_, Some(default)) => is(default) && !has_one_value(field),
        (_, None) => {
            let zeros = if field.scalar().is_some_and(Scalar::is_string) { &[""][..] } else { &["0", "false"] };
            field.zero != Zero::Kept && zeros.contains(&text.as_str())
        }
    }
}
