//! The types that both providers have, and who serves each.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use keelson_schema::Value;
use parking_lot::Mutex;
use prost::{DecodeError, Message};

use super::snapshot::Snapshot;
use super::union::Union;
use crate::method::Section;
use crate::wire;

/// By section and name, the union of each such type's schemas. One that has none is forwarded whole.
pub struct SharedTypes(BTreeMap<(Section, String), Option<SharedType>>);

/// A type that both providers take part in serving.
pub struct SharedType {
    pub union: Union,
    /// Their provider gives its resources an identity too.
    pub has_their_identity: bool,
    /// What the configurations that were validated set and one side lacks, by path and value.
    pub validated: Mutex<BTreeSet<(String, Value)>>,
}

/// Something of another provider's for which ours has no place.
#[derive(Debug, PartialEq, Eq)]
pub enum Gap {
    /// An attribute or a block, by its path from its type's name on.
    Attribute(String),
    /// A type whose state we could not read or hand back.
    Type(String),
}

impl fmt::Display for Gap {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Gap::Attribute(path) => write!(out, "{path}"),
            Gap::Type(name) => write!(out, "{name}, whatever it sets"),
        }
    }
}

impl SharedTypes {
    pub fn of(theirs: &Snapshot, ours: &Snapshot) -> Result<SharedTypes, DecodeError> {
        let mut all = BTreeMap::new();
        for section in [Section::Resource, Section::DataSource, Section::Ephemeral] {
            for (name, own) in ours.schema.section(section) {
                let Some(other) = theirs.schema.section(section).get(name) else { continue };
                let their_identity = theirs.identities.entries.get(name).filter(|_| section == Section::Resource);
                let is_same_identity = match their_identity {
                    Some(other) => {
                        ours.identities.entries.get(name).map(|own| outline(own)).transpose()? == Some(outline(other)?)
                    }
                    None => true,
                };
                // An ephemeral resource is opened, renewed and closed by one provider.
                let can_share =
                    |union: &Union| is_same_identity && (section != Section::Ephemeral || union.gaps().is_empty());
                let union = Union::of(other, own)?.filter(can_share);
                let shared = union.map(|union| SharedType {
                    union,
                    has_their_identity: their_identity.is_some(),
                    validated: Mutex::default(),
                });
                all.insert((section, name.clone()), shared);
            }
        }
        Ok(SharedTypes(all))
    }

    /// Gives the type that a call is about, if both providers take part in it. A list gives resources.
    pub fn get(&self, section: Section, name: &str) -> Option<&SharedType> {
        self.entry(section, name)?.as_ref()
    }

    pub fn is_forwarded_whole(&self, section: Section, name: &str) -> bool {
        self.entry(section, name).is_some_and(Option::is_none)
    }

    fn entry(&self, section: Section, name: &str) -> Option<&Option<SharedType>> {
        let section = if section == Section::List { Section::Resource } else { section };
        self.0.get(&(section, name.to_owned()))
    }

    pub fn has_resources(&self) -> bool {
        self.0.keys().any(|(section, _)| *section == Section::Resource)
    }

    pub fn gaps(&self) -> Vec<Gap> {
        let mut found = Vec::new();
        for ((section, name), shared) in &self.0 {
            let name = match section {
                Section::DataSource => format!("data.{name}"),
                Section::Ephemeral => format!("ephemeral.{name}"),
                _ => name.clone(),
            };
            match shared {
                Some(shared) => {
                    found.extend(shared.union.gaps().iter().map(|path| Gap::Attribute(format!("{name}.{path}"))))
                }
                None => found.push(Gap::Type(name)),
            }
        }
        found
    }
}

/// An identity's version, and the type of each of its attributes.
#[derive(PartialEq)]
struct IdentityOutline(i64, BTreeMap<String, Vec<u8>>);

fn outline(identity: &[u8]) -> Result<IdentityOutline, DecodeError> {
    let wire::IdentitySchema { version, attributes } = Message::decode(identity)?;
    Ok(IdentityOutline(version, attributes.into_iter().map(|each| (each.name, each.r#type)).collect()))
}
