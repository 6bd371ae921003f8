//! Turns the CRDs in `keelson-crds/`, and those that `KEELSON_CRDS` names, into descriptors that live as long as the
//! process.

use std::path::PathBuf;
use std::sync::LazyLock;

use generated::kubernetes::api_meta_v1::{OBJECT_META__CLUSTER, OBJECT_META__NAMESPACED};
use generated::kubernetes::{RESOURCES, manifest};
use keelson_model::kubernetes::Endpoint;
use keelson_model::{self as model, Model, first_sentence};
use keelson_schema::{Block, Diagnostic, Field, Literal, Nested, Nesting, Resource, Rule, Shape, Typing, Usage, Wire};

use super::Custom;
use crate::common::advice::causes;
use crate::kubernetes::object::REWRITTEN;
use crate::kubernetes::safeguards::Safeguarded;

const VARIABLE: &str = "KEELSON_CRDS";
/// In the root module, which is where Terraform starts a provider.
pub const FOLDER: &str = "keelson-crds";
/// The version of every such schema. At the version of its state, Terraform would drop a block under a former name
/// before we could move it.
const SCHEMA_VERSION: i64 = 1;
/// The blocks that work as a manifest's do.
const BORROWED: [&str; 3] = ["field_manager", "timeouts", "wait"];

/// The user's types. They are read on first use, so that a process that is asked only about built-in kinds reads
/// nothing.
pub static CATALOGUE: LazyLock<Result<Vec<Safeguarded<Custom>>, Diagnostic>> = LazyLock::new(|| {
    let all = load(&paths()).map(|all| all.into_iter().map(Safeguarded).collect());
    all.map_err(|problem| Diagnostic::error(format!("Cannot load the CRDs in {VARIABLE} or {FOLDER}"), problem))
});

/// Gives the files and folders that hold the user's CRDs. [`FOLDER`] need not exist, nor have any.
pub fn paths() -> Vec<PathBuf> {
    let listed = std::env::var_os(VARIABLE).unwrap_or_default();
    let mut paths: Vec<_> = std::env::split_paths(&listed).filter(|path| !path.as_os_str().is_empty()).collect();

    let folder = PathBuf::from(FOLDER);
    if folder.is_dir() && model::crd::has_files(&folder) {
        paths.push(folder);
    }
    paths
}

/// Loads one model for each version of each CRD.
pub fn models(paths: &[PathBuf]) -> Result<Vec<Model<Endpoint>>, String> {
    model::crd::load(paths, &[&BORROWED[..], &["metadata"]].concat()).map_err(|error| causes(&error))
}

pub fn load(paths: &[PathBuf]) -> Result<Vec<Custom>, String> {
    let models = models(paths)?;
    let all: Vec<_> = models.into_iter().filter_map(|model| custom(Box::leak(Box::new(model)))).collect();
    match all.iter().find(|custom| RESOURCES.iter().any(|built_in| built_in.names().contains(&custom.names[0]))) {
        Some(clash) => Err(format!(
            "{} would be {}, which is a built-in type. Leave its CRD out",
            clash.endpoint.kind, clash.names[0]
        )),
        None => Ok(all),
    }
}

fn custom(model: &'static Model<Endpoint>) -> Option<Custom> {
    let resource = model.resources.first()?;
    let endpoint = resource.endpoint.as_ref()?;
    let metadata = if endpoint.namespaced { &OBJECT_META__NAMESPACED } else { &OBJECT_META__CLUSTER };
    let metadata = Field::new(
        "metadata",
        Wire::Key("metadata"),
        Shape::Nested(Nested::new(metadata, Nesting::One)),
        "The object's metadata.",
    );

    let own = block(model, &resource.block);
    // A controller answers a change in the status.
    let fields = own.fields.iter().map(|field| Field { volatile: field.usage == Usage::Output, ..*field });
    let fields = fields.chain([Field { usage: Usage::Required, ..metadata }]);
    let fields = fields.chain(BORROWED.iter().filter_map(|name| manifest::BLOCK.field(name)).copied());

    let block = Box::leak(Box::new(Block { description: own.description, fields: leak(fields) }));
    Some(Custom {
        names: Box::leak(Box::new([resource.name.as_str()])),
        schema: Box::leak(Box::new(Resource {
            block,
            schema_version: SCHEMA_VERSION,
            typing: Typing::Strict,
            former_names: &[],
        })),
        endpoint,
    })
}

fn block(model: &'static Model<Endpoint>, id: &str) -> &'static Block {
    let block = model.block(id);
    let fields = leak(block.fields.iter().map(|each| field(model, each)));
    Box::leak(Box::new(Block { description: first_sentence(&block.description), fields }))
}

/// Builds a field's descriptor, with only what the loader of CRDs sets.
fn field(model: &'static Model<Endpoint>, field: &'static model::Field) -> Field {
    let wire = match &field.wire {
        model::Wire::Key(key) => Wire::Key(key),
        model::Wire::Keyed(key) => Wire::Keyed(key),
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
            ..Nested::new(block(model, &nested.block), nested.nesting)
        }),
    };
    let default = field.default.as_ref().map(|literal| match literal {
        model::Literal::Bool(flag) => Literal::Bool(*flag),
        model::Literal::Int(number) => Literal::Int(*number),
        model::Literal::String(text) => Literal::String(text),
    });
    let rules = leak(field.rules.iter().filter_map(|rule| match rule {
        model::Rule::Pattern { regex, expects } => Some(Rule::Pattern { regex, expects }),
        model::Rule::OneOf(allowed) => Some(Rule::OneOf(texts(allowed))),
        model::Rule::Bound(bound) => Some(Rule::Bound(*bound)),
        _ => None,
    }));

    let plain = Field::new(&field.name, wire, shape, first_sentence(&field.description));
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

fn texts(all: &'static [String]) -> &'static [&'static str] {
    leak(all.iter().map(String::as_str))
}

fn leak<T>(items: impl Iterator<Item = T>) -> &'static [T] {
    items.collect::<Vec<_>>().leak()
}
