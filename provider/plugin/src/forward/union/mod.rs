//! One schema for a type that both providers have, with all that either has, and values on their way between the three.

mod convert;
mod gaps;
mod merge;
mod shape;
#[cfg(test)]
mod tests;

use keelson_schema::{Json, Value};
use prost::{DecodeError, Message};

pub use self::convert::Computed;
use self::convert::Conversion;
pub use self::gaps::Place;
use self::shape::Shape;
use crate::wire;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Ours,
    Theirs,
}

impl Side {
    #[must_use]
    pub fn other(self) -> Side {
        if self == Side::Ours { Side::Theirs } else { Side::Ours }
    }
}

/// The joint schema of one type, and the two that it was made from.
pub struct Union {
    /// What Terraform is told.
    pub schema: wire::Schema,
    joint: Shape,
    ours: Shape,
    theirs: Shape,
}

impl Union {
    /// Joins two encoded schemas. `None` if their versions differ, so that neither can read the other's state.
    pub fn of(theirs: &[u8], ours: &[u8]) -> Result<Option<Union>, DecodeError> {
        let theirs = wire::Schema::decode(theirs)?;
        let ours = wire::Schema::decode(ours)?;
        if theirs.version != ours.version {
            return Ok(None);
        }
        let block = merge::blocks(&theirs.block, &ours.block)?;
        Ok(Some(Union {
            joint: Shape::of_root(&block)?,
            ours: Shape::of_root(&ours.block)?,
            theirs: Shape::of_root(&theirs.block)?,
            schema: wire::Schema { version: theirs.version, block },
        }))
    }

    /// Gives the part of a joint value that one side has a place for.
    pub fn project(&self, joint: &Value, side: Side) -> Value {
        Conversion { from: &self.joint, to: self.shape(side), computed: Computed::Null }.run(joint, &[])
    }

    /// Makes a joint value of one side's. What that side lacks comes from the first of `earlier`, which are joint values. A
    /// list that the side takes for a set gets the order of the first of them that has the same items.
    pub fn lift(&self, value: &Value, side: Side, earlier: &[&Value], computed: Computed) -> Value {
        Conversion { from: self.shape(side), to: &self.joint, computed }.run(value, earlier)
    }

    /// Reads a stored state, as far as it fits the joint schema.
    pub fn stored(&self, state: &Json) -> Value {
        convert::stored(&self.joint, state)
    }

    /// Gives the places in a joint value that one side cannot take.
    pub fn beyond<'a>(&self, joint: &'a Value, side: Side) -> Vec<Place<'a>> {
        gaps::in_value(&self.joint, self.shape(side), joint)
    }

    /// Names the outermost attributes and blocks of theirs that ours lacks.
    pub fn gaps(&self) -> Vec<String> {
        gaps::in_schema(&self.joint, &self.ours)
    }

    /// Cuts a path of ours short where it would lead into what the joint schema has as a set, whose items have no index.
    pub fn shorten(&self, path: &mut wire::AttributePath) {
        let mut shape = &self.joint;
        for (position, step) in path.steps.iter().enumerate() {
            let Some(name) = &step.attribute_name else { continue };
            match shape.member(name) {
                Some(member) if member.is_set() => return path.steps.truncate(position + 1),
                Some(member) => shape = member,
                None => return path.steps.truncate(position),
            }
        }
    }

    fn shape(&self, side: Side) -> &Shape {
        match side {
            Side::Ours => &self.ours,
            Side::Theirs => &self.theirs,
        }
    }
}
