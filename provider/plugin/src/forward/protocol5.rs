//! Turns a schema of protocol 5 into one of protocol 6.
//!
//! They differ in an attribute's last fields: 10 is `write_only` in the one, and `nested_type` in the other.

use prost::bytes::Bytes;
use prost::{DecodeError, Message};

use crate::wire;

/// Far deeper than any schema, and shallow enough for the stack.
const MAX_DEPTH: usize = 64;

#[derive(Debug, thiserror::Error)]
pub enum Untranslatable {
    #[error(transparent)]
    Malformed(#[from] DecodeError),
    #[error("its blocks are nested more than {MAX_DEPTH} levels deep")]
    TooDeep,
}

/// A block whose attributes are still encoded. Its other fields are the same in both protocols.
#[derive(Message)]
struct Block {
    #[prost(int64, tag = "1")]
    version: i64,
    #[prost(bytes, repeated, tag = "2")]
    attributes: Vec<Vec<u8>>,
    #[prost(message, repeated, tag = "3")]
    block_types: Vec<wire::NestedBlock>,
    #[prost(string, tag = "4")]
    description: String,
    #[prost(int32, tag = "5")]
    description_kind: i32,
    #[prost(bool, tag = "6")]
    deprecated: bool,
    #[prost(string, tag = "7")]
    deprecation_message: String,
}

#[derive(Message)]
struct Attribute {
    #[prost(string, tag = "1")]
    name: String,
    #[prost(bytes, tag = "2")]
    r#type: Vec<u8>,
    #[prost(string, tag = "3")]
    description: String,
    #[prost(bool, tag = "4")]
    required: bool,
    #[prost(bool, tag = "5")]
    optional: bool,
    #[prost(bool, tag = "6")]
    computed: bool,
    #[prost(bool, tag = "7")]
    sensitive: bool,
    #[prost(int32, tag = "8")]
    description_kind: i32,
    #[prost(bool, tag = "9")]
    deprecated: bool,
    #[prost(bool, tag = "10")]
    write_only: bool,
    #[prost(string, tag = "11")]
    deprecation_message: String,
}

pub fn schema(encoded: &[u8]) -> Result<Bytes, Untranslatable> {
    let schema = wire::Schema::decode(encoded)?;
    Ok(wire::Schema { block: block(&schema.block, 0)?, ..schema }.encode_to_vec().into())
}

pub fn action(encoded: &[u8]) -> Result<Bytes, Untranslatable> {
    let schema = wire::ActionSchema::decode(encoded)?.schema;
    Ok(wire::ActionSchema { schema: wire::Schema { block: block(&schema.block, 0)?, ..schema } }.encode_to_vec().into())
}

fn block(encoded: &[u8], depth: usize) -> Result<Vec<u8>, Untranslatable> {
    if depth > MAX_DEPTH {
        return Err(Untranslatable::TooDeep);
    }
    let mut whole = Block::decode(encoded)?;
    for each in &mut whole.attributes {
        *each = attribute(Attribute::decode(&each[..])?).encode_to_vec();
    }
    for nested in &mut whole.block_types {
        nested.block = block(&nested.block, depth + 1)?;
    }
    Ok(whole.encode_to_vec())
}

fn attribute(old: Attribute) -> wire::Attribute {
    wire::Attribute {
        name: old.name,
        r#type: old.r#type,
        description: old.description,
        required: old.required,
        optional: old.optional,
        computed: old.computed,
        sensitive: old.sensitive,
        description_kind: old.description_kind,
        deprecated: old.deprecated,
        nested_type: None,
        write_only: old.write_only,
        deprecation_message: old.deprecation_message,
    }
}

/// The bytes are written out from the field numbers of tfplugin5.proto and tfplugin6.proto.
#[test]
fn the_last_fields_of_an_actions_nested_attribute_move_up_by_one() {
    let field = |number: u8, inner: &[u8]| [&[number << 3 | 2, u8::try_from(inner.len()).unwrap()], inner].concat();
    let around = |attribute: &[u8]| {
        let attribute = field(2, &[&field(1, b"key")[..], attribute].concat());
        let nested = field(3, &[field(1, b"inner"), field(2, &attribute)].concat());
        field(1, &field(2, &[nested, field(7, b"gone")].concat()))
    };
    let old = [&[10 << 3, 1][..], &field(11, b"no")].concat();
    let new = [&[11 << 3, 1][..], &field(12, b"no")].concat();
    assert_eq!(action(&around(&old)).unwrap(), around(&new));
}
