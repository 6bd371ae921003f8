//! Which settable fields the fixtures set.

mod report;
mod skeleton;

use std::collections::BTreeSet;

use hcl::{Body, Expression};
use keelson_model::{Block, Field, Rule};
use keelson_schema::Usage;
pub use report::{Report, ResourceReport};

use crate::KubernetesModel;
use crate::fixtures::{Fixture, content, objects};

/// What a test has to cover once: a field of an API type, wherever that type is used, or a field
/// at the top of one resource.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Unit {
    pub owner: String,
    pub field: String,
}

impl Unit {
    pub fn new(model: &KubernetesModel, block_id: &str, field: &str) -> Unit {
        let Block { api_type, .. } = model.block(block_id);
        // One piece of code pins the version of every kind.
        if field == "api_version"
            && model.resources.iter().any(|each| each.block == block_id && each.endpoint.is_some())
        {
            return Unit { owner: "any kind".to_owned(), field: field.to_owned() };
        }
        let is_shared = block_id.starts_with(api_type.as_str()) && !api_type.is_empty();
        Unit { owner: if is_shared { api_type } else { block_id }.to_owned(), field: field.to_owned() }
    }
}

impl std::fmt::Display for Unit {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{}.{}", self.owner, self.field)
    }
}

/// Terraform gives every resource an optional `id` that nobody may set.
pub fn is_settable(model: &KubernetesModel, block_id: &str, field: &Field) -> bool {
    let is_id = field.name == "id" && model.resources.iter().any(|resource| resource.block == block_id);
    field.usage != Usage::Output && !is_id && !field.rules.iter().any(|rule| matches!(rule, Rule::Refused(_)))
}

/// What one fixture claims to cover. The acceptance tests fail unless they verify each of these.
pub fn claims(model: &KubernetesModel, fixture: &Fixture) -> BTreeSet<Unit> {
    let mut units = BTreeSet::new();
    for declaration in fixture.steps.iter().flat_map(|step| step.declarations("resource")) {
        if let Some(resource) = model.resource(declaration.type_name) {
            collect(model, &resource.block, declaration.body, &mut units);
        }
    }
    units
}

fn collect(model: &KubernetesModel, block_id: &str, body: &Body, units: &mut BTreeSet<Unit>) {
    let field = |name: &str| model.block(block_id).field(name).filter(|field| is_settable(model, block_id, field));
    for attribute in body.attributes().filter(|attribute| !is_null(attribute.expr())) {
        let Some(field) = field(attribute.key()) else { continue };
        units.insert(Unit::new(model, block_id, &field.name));
        if let Some(nested) = field.nested() {
            objects(attribute.expr()).iter().for_each(|inner| collect(model, &nested.block, inner, units));
        }
    }
    for (name, inner) in body.blocks().filter_map(content) {
        if let Some(nested) = field(name).and_then(Field::nested) {
            units.insert(Unit::new(model, block_id, name));
            collect(model, &nested.block, inner, units);
        }
    }
}

fn is_null(expression: &Expression) -> bool {
    match expression {
        Expression::Parenthesis(inner) => is_null(inner),
        other => *other == Expression::Null,
    }
}
