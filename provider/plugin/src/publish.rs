//! Descriptors and diagnostics in the protocol's terms.

use std::collections::{BTreeMap, HashMap};

use keelson_schema::{Block, Diagnostic, Field, Json, Nested, Nesting, Path, Scalar, Severity, Shape, Step, Usage};
use prost::Message;

use crate::{Function, FunctionType, IdentitySchema, Role, wire};

/// Encodes each block once. The pod spec alone stands in a dozen types.
#[derive(Default)]
pub struct Schemas {
    encoded: HashMap<(*const Block, Role), Vec<u8>>,
}

impl Schemas {
    pub fn publish(&mut self, root: &'static Block, version: i64, role: Role) -> wire::Schema {
        wire::Schema { version, block: self.block(root, root.description, role) }
    }

    /// Encodes a block. Two encoded messages, one after the other, read as one with the fields of both.
    fn block(&mut self, block: &'static Block, description: &str, role: Role) -> Vec<u8> {
        let key = (std::ptr::from_ref(block), role);
        let members = self.encoded.remove(&key).unwrap_or_else(|| self.members(block, role).encode_to_vec());
        let own = wire::Block { description: description.to_owned(), ..Default::default() };
        let whole = [&members[..], &own.encode_to_vec()].concat();
        self.encoded.insert(key, members);
        whole
    }

    fn members(&mut self, block: &Block, role: Role) -> wire::Block {
        let mut published = wire::Block::default();
        for field in block.fields {
            match field.shape {
                // A block cannot be read-only, so an output is an attribute whatever its shape.
                Shape::Nested(nested) if field.usage != Usage::Output && !nested.is_attribute => {
                    published.block_types.push(wire::NestedBlock {
                        type_name: field.name.to_owned(),
                        block: self.block(nested.block, field.description, role),
                        nesting: nesting(nested),
                        min_items: (field.usage == Usage::Required && nested.nesting != Nesting::Single).into(),
                        max_items: (nested.nesting == Nesting::One).into(),
                    })
                }
                _ => published.attributes.push(attribute(field, role)),
            }
        }
        published
    }
}

fn nesting(nested: Nested) -> i32 {
    match nested.nesting {
        Nesting::Single => wire::NESTING_SINGLE,
        Nesting::One | Nesting::OneUnbounded | Nesting::List => wire::NESTING_LIST,
        Nesting::Set => wire::NESTING_SET,
    }
}

fn attribute(field: &Field, role: Role) -> wire::Attribute {
    let nested_type = match field.shape {
        Shape::Nested(nested) if field.usage != Usage::Output && !nested.is_plain_object => {
            let attributes = nested.block.fields.iter().map(|field| attribute(field, role)).collect();
            Some(wire::Object { attributes, nesting: nesting(nested) })
        }
        _ => None,
    };
    wire::Attribute {
        name: field.name.to_owned(),
        r#type: if nested_type.is_some() { Vec::new() } else { type_of(field.shape).to_string().into_bytes() },
        nested_type,
        description: field.description.to_owned(),
        required: field.usage == Usage::Required,
        optional: field.usage == Usage::Optional || field.tolerated,
        computed: field.is_computed() || (role == Role::Reads && field.usage == Usage::Optional),
        sensitive: field.sensitive,
        write_only: field.write_only,
        ..Default::default()
    }
}

pub fn functions(all: &[Function]) -> BTreeMap<String, wire::Function> {
    let notation = |of| match of {
        FunctionType::String => br#""string""#.to_vec(),
        FunctionType::Dynamic => br#""dynamic""#.to_vec(),
    };
    let publish = |function: &Function| wire::Function {
        parameters: vec![wire::Parameter { name: function.parameter.to_owned(), r#type: notation(function.takes) }],
        result: Some(wire::Return { r#type: notation(function.gives) }),
        summary: function.summary.to_owned(),
    };
    all.iter().map(|function| (function.name.to_owned(), publish(function))).collect()
}

fn type_of(shape: Shape) -> Json {
    let pair = |kind: &str, inner| Json::Array(vec![kind.into(), inner]);
    let name = |scalar| match scalar {
        Scalar::Bool => "bool",
        Scalar::Dynamic => "dynamic",
        Scalar::Integer | Scalar::Int64 | Scalar::Number => "number",
        _ => "string",
    };
    match shape {
        Shape::Scalar(scalar) => name(scalar).into(),
        Shape::List(scalar) => pair("list", name(scalar).into()),
        Shape::Set(scalar) => pair("set", name(scalar).into()),
        Shape::Map(scalar) => pair("map", name(scalar).into()),
        Shape::Nested(nested) => {
            let object =
                pair("object", nested.block.fields.iter().map(|field| (field.name, type_of(field.shape))).collect());
            match nested.nesting {
                Nesting::Single => object,
                Nesting::Set => pair("set", object),
                Nesting::One | Nesting::OneUnbounded | Nesting::List => pair("list", object),
            }
        }
    }
}

pub fn identity(schema: &IdentitySchema) -> wire::IdentitySchema {
    let attributes = schema.attributes.iter().map(|attribute| wire::IdentityAttribute {
        name: attribute.name.to_owned(),
        r#type: type_of(Shape::Scalar(Scalar::String)).to_string().into_bytes(),
        required_for_import: attribute.required,
        optional_for_import: !attribute.required,
        description: attribute.description.to_owned(),
    });
    wire::IdentitySchema { version: schema.version, attributes: attributes.collect() }
}

pub fn diagnostics(all: impl IntoIterator<Item = Diagnostic>) -> Vec<wire::Diagnostic> {
    let each = |diagnostic: Diagnostic| wire::Diagnostic {
        severity: match diagnostic.severity {
            Severity::Error => wire::SEVERITY_ERROR,
            Severity::Warning => wire::SEVERITY_WARNING,
        },
        summary: diagnostic.summary,
        detail: diagnostic.detail,
        attribute: if diagnostic.path.0.is_empty() { None } else { Some(path(diagnostic.path)) },
    };
    all.into_iter().map(each).collect()
}

pub fn path(path: Path) -> wire::AttributePath {
    let each = |step| match step {
        Step::Attribute(name) => wire::PathStep { attribute_name: Some(name), ..Default::default() },
        Step::Key(key) => wire::PathStep { element_key_string: Some(key), ..Default::default() },
        Step::Index(index) => wire::PathStep { element_key_int: index.try_into().ok(), ..Default::default() },
    };
    wire::AttributePath { steps: path.0.into_iter().map(each).collect() }
}
