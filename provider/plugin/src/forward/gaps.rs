//! Compares another provider's schema of a type with ours, for what its state could have and ours could not.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use keelson_schema::{Json, parse_json};
use prost::bytes::Bytes;
use prost::{DecodeError, Message};

use crate::wire;

/// One way in which our schema falls short of the other's.
#[derive(Debug, PartialEq, Eq)]
pub enum Gap {
    Missing(String),
    Type {
        path: String,
        theirs: String,
        ours: String,
    },
    /// Their schema allows more blocks than ours.
    Items(String),
    /// Only their schema hides the attribute.
    Sensitive(String),
    /// Terraform refuses state of a later version, so either the switch or the way back would fail.
    Version {
        name: String,
        theirs: i64,
        ours: i64,
    },
    Identity(String),
}

impl fmt::Display for Gap {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Gap::Missing(path) => write!(out, "{path}: Keelson lacks it"),
            Gap::Type { path, theirs, ours } => write!(out, "{path}: a {theirs}, and in Keelson a {ours}"),
            Gap::Items(path) => write!(out, "{path}: Keelson takes fewer of these blocks"),
            Gap::Sensitive(path) => write!(out, "{path}: sensitive, and Keelson would show it"),
            Gap::Version { name, theirs, ours } => {
                write!(out, "{name}: schema version {theirs}, and in Keelson {ours}")
            }
            Gap::Identity(name) => write!(out, "{name}: its state has an identity that Keelson lacks"),
        }
    }
}

/// An attribute or a block, without its members.
struct Slot {
    /// Such as `list of object`.
    kind: String,
    /// 0 if there is no limit.
    max_items: i64,
    is_sensitive: bool,
}

/// Every slot of a schema, by its dotted path.
#[derive(Default)]
struct Slots(BTreeMap<String, Slot>);

pub fn of_schemas(name: &str, theirs: &[u8], ours: &[u8]) -> Result<Vec<Gap>, DecodeError> {
    let theirs = wire::Schema::decode(theirs)?;
    let ours = wire::Schema::decode(ours)?;
    let mut found = Vec::new();
    if theirs.version != ours.version {
        found.push(Gap::Version { name: name.to_owned(), theirs: theirs.version, ours: ours.version });
    }

    let mut wanted = Slots::default();
    let mut held = Slots::default();
    wanted.add_block(name, &theirs.block)?;
    held.add_block(name, &ours.block)?;

    let gaps = wanted.0.into_iter().filter_map(|(path, theirs)| match held.0.remove(&path) {
        None => Some(Gap::Missing(path)),
        Some(ours) if ours.kind != theirs.kind => Some(Gap::Type { path, theirs: theirs.kind, ours: ours.kind }),
        Some(ours) if ours.max_items != 0 && !(1..=ours.max_items).contains(&theirs.max_items) => {
            Some(Gap::Items(path))
        }
        Some(ours) => (theirs.is_sensitive && !ours.is_sensitive).then_some(Gap::Sensitive(path)),
    });
    found.extend(gaps);
    Ok(found)
}

pub fn of_identities(name: &str, theirs: &[u8], ours: Option<&Bytes>) -> Result<Option<Gap>, DecodeError> {
    let outline = |encoded: &[u8]| {
        let wire::IdentitySchema { version, attributes } = Message::decode(encoded)?;
        Ok::<_, DecodeError>((
            version,
            BTreeSet::from_iter(attributes.into_iter().map(|each| (each.name, each.r#type))),
        ))
    };
    let is_same = ours.map(|ours| outline(ours)).transpose()? == Some(outline(theirs)?);
    Ok(if is_same { None } else { Some(Gap::Identity(name.to_owned())) })
}

impl Slots {
    fn add_block(&mut self, within: &str, encoded: &[u8]) -> Result<(), DecodeError> {
        let block = wire::Block::decode(encoded)?;
        for attribute in &block.attributes {
            self.add_attribute(within, attribute);
        }
        for nested in block.block_types {
            let path = format!("{within}.{}", nested.type_name);
            let kind = nested_kind(nested.nesting);
            self.add_block(&path, &nested.block)?;
            self.0.insert(path, Slot { kind, max_items: nested.max_items, is_sensitive: false });
        }
        Ok(())
    }

    fn add_attribute(&mut self, within: &str, attribute: &wire::Attribute) {
        let path = format!("{within}.{}", attribute.name);
        let kind = match &attribute.nested_type {
            Some(object) => {
                for member in &object.attributes {
                    self.add_attribute(&path, member);
                }
                nested_kind(object.nesting)
            }
            None => self.add_members(&path, &parse_json(&attribute.r#type).unwrap_or_default()),
        };
        self.0.insert(path, Slot { kind, max_items: 0, is_sensitive: attribute.sensitive });
    }

    /// Adds the attributes of the objects in a type of Terraform's JSON notation, and gives the type's kind.
    fn add_members(&mut self, within: &str, notation: &Json) -> String {
        match notation.as_array().map(Vec::as_slice) {
            Some([Json::String(kind), Json::Object(members), ..]) => {
                for (name, member) in members {
                    let path = format!("{within}.{name}");
                    let kind = self.add_members(&path, member);
                    self.0.insert(path, Slot { kind, max_items: 0, is_sensitive: false });
                }
                kind.clone()
            }
            Some([Json::String(kind), item]) => format!("{kind} of {}", self.add_members(within, item)),
            _ => notation.as_str().map_or_else(|| notation.to_string(), str::to_owned),
        }
    }
}

fn nested_kind(nesting: i32) -> String {
    let kind = match nesting {
        wire::NESTING_LIST => "list of object",
        wire::NESTING_SET => "set of object",
        wire::NESTING_MAP => "map of object",
        _ => "object",
    };
    kind.to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn attribute(name: &str, notation: &str) -> wire::Attribute {
        wire::Attribute { name: name.to_owned(), r#type: notation.into(), ..Default::default() }
    }

    /// A type with one block, `pool`, that has these attributes.
    fn schema(version: i64, max_items: i64, attributes: Vec<wire::Attribute>) -> Vec<u8> {
        let block = wire::Block { attributes, ..Default::default() }.encode_to_vec();
        let type_name = "pool".to_owned();
        let nesting = wire::NESTING_LIST;
        let block_types = vec![wire::NestedBlock { type_name, block, nesting, min_items: 0, max_items }];
        wire::Schema { version, block: wire::Block { block_types, ..Default::default() }.encode_to_vec() }
            .encode_to_vec()
    }

    #[test]
    fn each_shortfall_is_named_and_what_only_we_have_is_none() {
        let theirs = vec![
            wire::Attribute { sensitive: true, ..attribute("key", r#""string""#) },
            attribute("new", r#""bool""#),
            attribute("status", r#"["list",["object",{"code":"number","reason":"string"}]]"#),
            attribute("tags", r#"["list","string"]"#),
        ];
        let ours = vec![
            attribute("key", r#""string""#),
            attribute("own", r#""bool""#),
            attribute("status", r#"["list",["object",{"code":"number"}]]"#),
            attribute("tags", r#"["set","string"]"#),
        ];
        let theirs = schema(3, 0, theirs);
        let ours = schema(2, 1, ours);
        let said: Vec<_> = of_schemas("c", &theirs, &ours).unwrap().iter().map(Gap::to_string).collect();
        let wanted = [
            "c: schema version 3, and in Keelson 2",
            "c.pool: Keelson takes fewer of these blocks",
            "c.pool.key: sensitive, and Keelson would show it",
            "c.pool.new: Keelson lacks it",
            "c.pool.status.reason: Keelson lacks it",
            "c.pool.tags: a list of string, and in Keelson a set of string",
        ];
        assert_eq!(said, wanted);
        assert_eq!(of_schemas("c", &schema(2, 1, Vec::new()), &ours).unwrap(), []);
    }

    #[test]
    fn an_identity_must_be_ours_too() {
        let identity = |version| Bytes::from(wire::IdentitySchema { version, attributes: Vec::new() }.encode_to_vec());
        assert_eq!(of_identities("c", &identity(1), Some(&identity(1))).unwrap(), None);
        for ours in [None, Some(&identity(2))] {
            assert_eq!(of_identities("c", &identity(1), ours).unwrap(), Some(Gap::Identity("c".to_owned())));
        }
    }
}
