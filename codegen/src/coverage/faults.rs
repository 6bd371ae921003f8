//! What is wrong with a fixture on the face of it. The reference pages take their examples from fixtures.

use std::collections::BTreeSet;

use hcl::edit;
use hcl::edit::visit::{Visit, visit_expr};
use hcl::eval::{Context, Evaluate};
use hcl::{Body, Expression, Value};
use keelson_model::{Field, Mode, RESERVED, advice};
use keelson_schema::{Scalar, Usage};

use super::scope::{argument, items, repetitions, scope};
use crate::ProviderModel;
use crate::fixtures::{Declaration, Step, content, nested, objects};

/// A sentence for each fault in a step.
pub fn faults(model: &ProviderModel, step: &Step) -> BTreeSet<String> {
    let scope = scope(step);
    let mut checker = Checker { model, faults: BTreeSet::new() };
    for mode in [Mode::Managed, Mode::Data, Mode::Ephemeral, Mode::Action] {
        for Declaration { type_name, name, body } in step.declarations(mode.keyword()) {
            let is_source = |source: &&keelson_model::Resource<_>| mode == Mode::Ephemeral && source.also_ephemeral;
            let found = model.find(mode, type_name).or(model.find(Mode::Data, type_name).filter(is_source));
            let address = format!("{}.{name}", mode.label(type_name));
            let Some(resource) = found else {
                let provider = |name: &str| name.split('_').next().map(str::to_owned);
                if model.resources.iter().any(|resource| provider(&resource.name) == provider(type_name)) {
                    checker.faults.insert(format!("{address} is of no type that the provider has."));
                }
                continue;
            };
            if matches!(mode, Mode::Data | Mode::Ephemeral) && !has_postcondition(body) {
                checker.faults.insert(format!("{address} checks nothing. Give it a postcondition about `self`."));
            }

            let arguments = match mode {
                Mode::Action => nested(body, "config").next().cloned().unwrap_or_default(),
                _ => body.iter().filter(|it| !RESERVED.contains(&key(it))).cloned().collect(),
            };
            for scope in at_least_once(repetitions(body, "each", &scope), &scope) {
                checker.block(&resource.block, &arguments, &scope, &address);
            }
        }
    }
    checker.faults
}

fn key(structure: &hcl::Structure) -> &str {
    match structure {
        hcl::Structure::Attribute(attribute) => attribute.key(),
        hcl::Structure::Block(block) => block.identifier(),
    }
}

fn has_postcondition(body: &Body) -> bool {
    let postconditions = nested(body, "lifecycle").flat_map(|lifecycle| nested(lifecycle, "postcondition"));
    postconditions.filter_map(|it| argument(it, "condition")).any(mentions_self)
}

fn mentions_self(condition: &Expression) -> bool {
    struct Finder(bool);
    impl Visit for Finder {
        fn visit_expr(&mut self, expression: &edit::expr::Expression) {
            self.0 |= expression.as_variable().is_some_and(|name| name.as_str() == "self");
            visit_expr(self, expression);
        }
    }
    let mut finder = Finder(false);
    finder.visit_expr(&condition.clone().into());
    finder.0
}

/// What is never applied may still become an example.
fn at_least_once<'a>(scopes: Vec<Context<'a>>, outer: &Context<'a>) -> Vec<Context<'a>> {
    if scopes.is_empty() { vec![outer.clone()] } else { scopes }
}

struct Checker<'a> {
    model: &'a ProviderModel,
    faults: BTreeSet<String>,
}

impl<'a> Checker<'a> {
    fn block(&mut self, id: &str, body: &Body, scope: &Context, path: &str) {
        let written: Vec<_> =
            body.attributes().map(|it| it.key()).chain(body.blocks().filter_map(|it| Some(content(it)?.0))).collect();
        for field in self.model.block(id).fields.iter().filter(|field| field.usage == Usage::Required) {
            if !written.contains(&field.name.as_str()) {
                self.faults.insert(format!("{path} lacks `{}`, which is required.", field.name));
            }
        }
        for attribute in body.attributes() {
            let Some(field) = self.field(id, attribute.key(), path) else { continue };
            let path = format!("{path}.{}", field.name);
            self.check_value(field, attribute.expr(), scope, &path);
            let Some(nested) = field.nested() else { continue };
            for inner in objects(attribute.expr()) {
                self.block(&nested.block, &inner, scope, &path);
            }
        }
        for block in body.blocks() {
            let Some((name, inner)) = content(block) else { continue };
            let Some(field) = self.field(id, name, path) else { continue };
            let Some(nested) = field.nested() else {
                self.faults.insert(format!("{path}.{name} is no block. Write `{name} = VALUE`."));
                continue;
            };
            for scope in at_least_once(items(block, name, scope), scope) {
                self.block(&nested.block, inner, &scope, &format!("{path}.{name}"));
            }
        }
    }

    /// The field, if a configuration may have it.
    fn field(&mut self, id: &str, name: &str, path: &str) -> Option<&'a Field> {
        let block = self.model.block(id);
        let fault = match block.field(name) {
            Some(field) if field.usage != Usage::Output || field.tolerated => return Some(field),
            Some(_) => format!("{path}.{name} is read-only. Remove it."),
            None => {
                let help = advice(name, block.fields.iter().map(|field| field.name.as_str())).unwrap_or_default();
                format!("{path} has no attribute `{name}`: {help}")
            }
        };
        self.faults.insert(fault);
        None
    }

    fn check_value(&mut self, field: &Field, expression: &Expression, scope: &Context, path: &str) {
        let Ok(value) = expression.evaluate(scope) else { return };
        let values = value.as_array().map_or(std::slice::from_ref(&value), Vec::as_slice);
        for value in values.iter().filter(|value| !matches!(value, Value::Null | Value::Object(_))) {
            let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
            if let Some(expected) = expectation(field, &text) {
                self.faults.insert(format!("{path} is {value}. Write {expected}."));
            }
        }
    }
}

/// What to write instead, if the field does not take `text`.
fn expectation(field: &Field, text: &str) -> Option<String> {
    let known = if field.spelling.is_none() { field.listed_values() } else { None };
    match (field.scalar()?, known) {
        (Scalar::Bool, _) => text.parse::<bool>().is_err().then(|| "true or false".to_owned()),
        (Scalar::Integer | Scalar::Int64 | Scalar::Number, _) => {
            text.parse::<f64>().is_err().then(|| "a number".to_owned())
        }
        (scalar, Some(known)) => {
            let is_it = |own: &String| own == text || (scalar == Scalar::Caseless && own.eq_ignore_ascii_case(text));
            let words: Vec<_> = known.iter().map(String::as_str).filter(|word| !word.is_empty()).collect();
            (!text.is_empty() && !known.iter().any(is_it)).then(|| format!("one of {}", words.join(", ")))
        }
        (_, None) => None,
    }
}
