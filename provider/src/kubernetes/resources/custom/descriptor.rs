//! Turns the blocks of a custom kind into descriptors that live as long as the process.

use std::collections::BTreeMap;

use generated::kubernetes::api_meta_v1::{OBJECT_META__CLUSTER, OBJECT_META__NAMESPACED};
use generated::kubernetes::manifest;
use keelson_model as model;
use keelson_schema::{Block, Field, Literal, Nested, Nesting, Resource, Rule, Shape, Typing, Usage, Wire};

use crate::kubernetes::object::REWRITTEN;

/// The version of every such schema. At the version of its state, Terraform would drop a block under a former name
/// before we could move it.
const SCHEMA_VERSION: i64 = 1;
/// The blocks that work as a manifest's do.
pub const BORROWED: [&str; 3] = ["field_manager", "timeouts", "wait"];

/// By id.
pub type Blocks = BTreeMap<String, model::Block>;

/// `root` is the id of the resource's own block. Only the texts of `blocks` are kept, since the rest is much larger.
pub fn resource(blocks: &Blocks, root: &str, is_namespaced: bool) -> Resource {
    let metadata = if is_namespaced { &OBJECT_META__NAMESPACED } else { &OBJECT_META__CLUSTER };
    let metadata = Field::new(
        "metadata",
        Wire::Key("metadata"),
        Shape::Nested(Nested::new(metadata, Nesting::One)),
        "The object's metadata.",
    );

    let own = block(blocks, root);
    // A controller answers a change in the status.
    let fields = own.fields.iter().map(|field| Field { volatile: field.usage == Usage::Output, ..*field });
    let fields = fields.chain([Field { usage: Usage::Required, ..metadata }]);
    let fields = fields.chain(BORROWED.iter().filter_map(|name| manifest::BLOCK.field(name)).copied());

    let block = Box::leak(Box::new(Block { description: own.description, fields: leak(fields) }));
    Resource { block, schema_version: SCHEMA_VERSION, typing: Typing::Strict, former_names: &[] }
}

fn block(blocks: &Blocks, id: &str) -> &'static Block {
    let Some(block) = blocks.get(id) else { return &Block { description: "", fields: &[] } };
    let fields = leak(block.fields.iter().map(|each| field(blocks, each)));
    Box::leak(Box::new(Block { description: text(&block.description), fields }))
}

/// Builds a field's descriptor, with only what the loader of CRDs sets.
fn field(blocks: &Blocks, field: &model::Field) -> Field {
    let wire = match &field.wire {
        model::Wire::Key(key) => Wire::Key(text(key)),
        model::Wire::Keyed(key) => Wire::Keyed(text(key)),
        model::Wire::Rest(known) => Wire::Rest(texts(known)),
        model::Wire::Inline | model::Wire::Through(_) | model::Wire::Local => Wire::Local,
    };
    let shape = match &field.shape {
        model::Shape::Scalar(scalar) => Shape::Scalar(*scalar),
        model::Shape::List(scalar) => Shape::List(*scalar),
        model::Shape::Set(scalar) => Shape::Set(*scalar),
        model::Shape::Map(scalar) => Shape::Map(*scalar),
        model::Shape::Nested(nested) => Shape::Nested(Nested {
            keys: texts(&nested.keys),
            ..Nested::new(block(blocks, &nested.block), nested.nesting)
        }),
    };
    let default = field.default.as_ref().map(|literal| match literal {
        model::Literal::Bool(flag) => Literal::Bool(*flag),
        model::Literal::Int(number) => Literal::Int(*number),
        model::Literal::String(own) => Literal::String(text(own)),
    });
    let rules = leak(field.rules.iter().filter_map(|rule| match rule {
        model::Rule::Pattern { regex, expects } => Some(Rule::Pattern { regex: text(regex), expects: text(expects) }),
        model::Rule::OneOf(allowed) => Some(Rule::OneOf(texts(allowed))),
        model::Rule::Bound(bound) => Some(Rule::Bound(*bound)),
        _ => None,
    }));

    let plain = Field::new(text(&field.name), wire, shape, text(&field.description));
    Field {
        usage: field.usage,
        unset: field.unset,
        zero: field.zero,
        atomic: field.atomic,
        rewritten: matches!(wire, Wire::Key(key) if REWRITTEN.contains(&key)),
        respelt: true,
        former_names: texts(&field.former_names),
        default,
        rules,
        ..plain
    }
}

fn text(own: &str) -> &'static str {
    own.to_owned().leak()
}

fn texts(all: &[String]) -> &'static [&'static str] {
    leak(all.iter().map(|each| text(each)))
}

fn leak<T>(items: impl Iterator<Item = T>) -> &'static [T] {
    items.collect::<Vec<_>>().leak()
}
