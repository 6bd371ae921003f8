//! A schema as a tree, in which attributes and blocks look alike.

use std::collections::BTreeMap;

use keelson_schema::{Json, Value, parse_json};
use prost::{DecodeError, Message};

use crate::wire;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Collection {
    Single,
    List,
    Set,
    Map,
}

/// An attribute or a block.
pub struct Shape {
    pub collection: Collection,
    pub element: Element,
    pub is_block: bool,
    /// The most blocks, if there is a limit.
    pub limit: Option<usize>,
    pub is_settable: bool,
    pub is_computed: bool,
}

pub enum Element {
    /// Anything but an object, by its type in Terraform's JSON notation.
    Plain(Json),
    Object(BTreeMap<String, Shape>),
}

impl Collection {
    pub fn of_nesting(nesting: i32) -> Collection {
        match nesting {
            wire::NESTING_LIST => Collection::List,
            wire::NESTING_SET => Collection::Set,
            wire::NESTING_MAP => Collection::Map,
            _ => Collection::Single,
        }
    }

    /// Splits a type in Terraform's JSON notation into its collection and its element.
    pub fn of_notation(notation: &Json) -> (Collection, &Json) {
        match notation[0].as_str() {
            Some("list") => (Collection::List, &notation[1]),
            Some("set") => (Collection::Set, &notation[1]),
            Some("map") => (Collection::Map, &notation[1]),
            _ => (Collection::Single, notation),
        }
    }

    /// Lists and sets travel alike.
    pub fn is_sequence(self) -> bool {
        matches!(self, Collection::List | Collection::Set)
    }
}

impl Shape {
    pub fn of_root(block: &[u8]) -> Result<Shape, DecodeError> {
        let root = wire::NestedBlock { block: block.to_vec(), nesting: wire::NESTING_SINGLE, ..Default::default() };
        Shape::of_block(&root)
    }

    pub fn of_block(nested: &wire::NestedBlock) -> Result<Shape, DecodeError> {
        let block = wire::Block::decode(&nested.block[..])?;
        let mut members = of_attributes(&block.attributes);
        for inner in &block.block_types {
            members.insert(inner.type_name.clone(), Shape::of_block(inner)?);
        }
        Ok(Shape {
            collection: Collection::of_nesting(nested.nesting),
            element: Element::Object(members),
            is_block: true,
            limit: usize::try_from(nested.max_items).ok().filter(|most| *most > 0),
            is_settable: true,
            is_computed: false,
        })
    }

    pub fn of_attribute(attribute: &wire::Attribute) -> Shape {
        let plain = Shape::of_notation(&parse_json(&attribute.r#type).unwrap_or_default(), attribute);
        let Some(object) = &attribute.nested_type else { return plain };
        let element = Element::Object(of_attributes(&object.attributes));
        Shape { collection: Collection::of_nesting(object.nesting), element, ..plain }
    }

    /// The members of an object type have the flags of the `attribute` that it is in.
    fn of_notation(notation: &Json, attribute: &wire::Attribute) -> Shape {
        let (collection, element) = Collection::of_notation(notation);
        let element = match element[1].as_object() {
            Some(members) if element[0] == "object" => {
                let each = |(name, member): (&String, &Json)| (name.clone(), Shape::of_notation(member, attribute));
                Element::Object(members.iter().map(each).collect())
            }
            _ => Element::Plain(element.clone()),
        };
        let is_settable = is_settable(attribute);
        Shape { collection, element, is_block: false, limit: None, is_settable, is_computed: attribute.computed }
    }

    pub fn members(&self) -> impl Iterator<Item = (&String, &Shape)> {
        let members = if let Element::Object(members) = &self.element { Some(members) } else { None };
        members.into_iter().flatten()
    }

    pub fn member(&self, name: &str) -> Option<&Shape> {
        if let Element::Object(members) = &self.element { members.get(name) } else { None }
    }

    /// Gives the member of this name, if it can hold the values of `other`.
    pub fn member_like(&self, name: &str, other: &Shape) -> Option<&Shape> {
        self.member(name).filter(|member| member.is_like(other))
    }

    /// Whether a value of the one is a value of the other, but for the members of objects.
    pub fn is_like(&self, other: &Shape) -> bool {
        let is_same_collection =
            self.collection == other.collection || (self.collection.is_sequence() && other.collection.is_sequence());
        is_same_collection
            && match (&self.element, &other.element) {
                (Element::Plain(own), Element::Plain(other)) => own == other,
                (Element::Object(_), Element::Object(_)) => true,
                _ => false,
            }
    }

    pub fn is_set(&self) -> bool {
        self.collection == Collection::Set
    }

    /// Gives the value that stands for none. Only a single block can be null.
    pub fn absent(&self) -> Value {
        match self.collection {
            Collection::List | Collection::Set if self.is_block => Value::List(Vec::new()),
            Collection::Map if self.is_block => Value::Map(BTreeMap::new()),
            _ => Value::Null,
        }
    }
}

pub fn is_settable(attribute: &wire::Attribute) -> bool {
    attribute.optional || attribute.required
}

fn of_attributes(attributes: &[wire::Attribute]) -> BTreeMap<String, Shape> {
    attributes.iter().map(|attribute| (attribute.name.clone(), Shape::of_attribute(attribute))).collect()
}
