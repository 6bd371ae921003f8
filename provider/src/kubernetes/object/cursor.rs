//! The place that a walk through an untyped object has reached.

use keelson_schema::{FieldSets, Json, pointer_to};

use super::schema_cursor::SchemaCursor;

/// One place in an object: what its schema says there, who owns it, and how to point at it.
#[derive(Clone)]
pub struct Cursor<'a> {
    pub schema: SchemaCursor<'a>,
    pub owners: FieldSets<'a>,
    pub pointer: String,
}

impl<'a> Cursor<'a> {
    /// Starts at the top of `live`.
    pub fn new(schema: SchemaCursor<'a>, live: &'a Json) -> Self {
        Cursor { schema, owners: FieldSets::all(live), pointer: String::new() }
    }

    #[must_use]
    pub fn field(&self, key: &str) -> Self {
        Cursor { schema: self.schema.key(key), owners: self.owners.field(key), pointer: pointer_to(&self.pointer, key) }
    }

    /// Steps into a list. Owners go by the key in `item`, and the pointer by `position`.
    #[must_use]
    pub fn item(&self, item: &Json, position: usize) -> Self {
        let pointer = format!("{}/{position}", self.pointer);
        Cursor { schema: self.schema.item(), owners: self.owners.item(item), pointer }
    }
}
