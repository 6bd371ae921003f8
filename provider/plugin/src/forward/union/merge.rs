//! Joins two schemas of one type. Their types win, and a configuration that either takes is valid.

use std::collections::BTreeMap;

use keelson_schema::{Json, parse_json};
use prost::{DecodeError, Message};
use serde_json::json;

use super::shape::{Collection, Shape, is_settable};
use crate::wire::{self, Attribute, NestedBlock};

enum Member {
    Attribute(Attribute),
    Block(NestedBlock),
}

/// Joins two encoded blocks.
pub fn blocks(theirs: &[u8], ours: &[u8]) -> Result<Vec<u8>, DecodeError> {
    let mut joint = wire::Block::decode(theirs)?;
    let mut theirs = take_members(&mut joint);
    let mut members = Vec::new();
    for (name, ours) in take_members(&mut wire::Block::decode(ours)?) {
        members.push(match theirs.remove(&name) {
            Some(theirs) => join(theirs, ours)?,
            None => ours.made_optional(),
        });
    }

    for member in members.into_iter().chain(theirs.into_values()) {
        match member {
            Member::Attribute(attribute) => joint.attributes.push(attribute),
            Member::Block(block) => joint.block_types.push(block),
        }
    }
    Ok(joint.encode_to_vec())
}

fn take_members(block: &mut wire::Block) -> BTreeMap<String, Member> {
    let attributes = block.attributes.drain(..).map(|each| (each.name.clone(), Member::Attribute(each)));
    attributes.chain(block.block_types.drain(..).map(|each| (each.type_name.clone(), Member::Block(each)))).collect()
}

fn join(theirs: Member, ours: Member) -> Result<Member, DecodeError> {
    if !theirs.shape()?.is_like(&ours.shape()?) {
        return Ok(theirs);
    }
    Ok(match (theirs, ours) {
        (Member::Attribute(theirs), Member::Attribute(ours)) => Member::Attribute(join_attributes(theirs, ours)),
        (Member::Block(theirs), Member::Block(ours)) => Member::Block(join_blocks(theirs, ours)?),
        // They only report what we can set.
        (Member::Attribute(theirs), Member::Block(ours)) if !is_settable(&theirs) => {
            Member::Block(join_blocks(as_block(&theirs, &ours), ours)?)
        }
        (theirs, _) => theirs,
    })
}

fn join_attributes(theirs: Attribute, ours: Attribute) -> Attribute {
    let notation = |attribute: &Attribute| parse_json(&attribute.r#type).unwrap_or_default();
    // A configuration has to name every member of an object that it sets.
    let joint = if is_settable(&theirs) { notation(&theirs) } else { join_types(&notation(&theirs), &notation(&ours)) };
    let required = theirs.required && ours.required;
    Attribute {
        r#type: joint.to_string().into_bytes(),
        required,
        optional: !required && (is_settable(&theirs) || is_settable(&ours)),
        computed: theirs.computed || ours.computed,
        sensitive: theirs.sensitive || ours.sensitive,
        ..theirs
    }
}

/// Adds to their type the members of ours that its objects lack.
fn join_types(theirs: &Json, ours: &Json) -> Json {
    let (collection, their_element) = Collection::of_notation(theirs);
    let (_, our_element) = Collection::of_notation(ours);
    let Some(their_members) = their_element[1].as_object() else { return theirs.clone() };

    let mut members = our_element[1].as_object().cloned().unwrap_or_default();
    for (name, member) in their_members {
        let joint = join_types(member, members.get(name).unwrap_or(&Json::Null));
        members.insert(name.clone(), joint);
    }
    let object = json!(["object", members]);
    if collection == Collection::Single { object } else { json!([theirs[0], object]) }
}

fn join_blocks(theirs: NestedBlock, ours: NestedBlock) -> Result<NestedBlock, DecodeError> {
    let is_limited = theirs.max_items > 0 && ours.max_items > 0;
    Ok(NestedBlock {
        block: blocks(&theirs.block, &ours.block)?,
        min_items: theirs.min_items.min(ours.min_items),
        max_items: if is_limited { theirs.max_items.max(ours.max_items) } else { 0 },
        ..theirs
    })
}

/// Gives an output that holds objects as a block of outputs, with the nesting and the limit of `ours`.
fn as_block(output: &Attribute, ours: &NestedBlock) -> NestedBlock {
    let notation = parse_json(&output.r#type).unwrap_or_default();
    let members = Collection::of_notation(&notation).1[1].as_object().into_iter().flatten();
    let attributes = members.map(|(name, member)| Attribute {
        name: name.clone(),
        r#type: member.to_string().into_bytes(),
        computed: true,
        sensitive: output.sensitive,
        ..Attribute::default()
    });
    let block = wire::Block { attributes: attributes.collect(), ..Default::default() }.encode_to_vec();
    NestedBlock { type_name: output.name.clone(), block, min_items: 0, ..*ours }
}

impl Member {
    fn shape(&self) -> Result<Shape, DecodeError> {
        match self {
            Member::Attribute(attribute) => Ok(Shape::of_attribute(attribute)),
            Member::Block(block) => Shape::of_block(block),
        }
    }

    /// A configuration for their version lacks what only we have.
    fn made_optional(self) -> Member {
        match self {
            Member::Attribute(own) => {
                Member::Attribute(Attribute { optional: is_settable(&own), required: false, ..own })
            }
            Member::Block(own) => Member::Block(NestedBlock { min_items: 0, ..own }),
        }
    }
}
