//! What our field manager has written beyond the configuration, as after a run that never saved its state. The next
//! write removes that, so a plan has to show it.

use keelson_schema::{FieldSets, Json, take_at};

use crate::kubernetes::client::KindSchema;
use crate::kubernetes::object::managers::has_patches;
use crate::kubernetes::object::ownership::{applied_values, assigned_fields, carry, patchable};
use crate::kubernetes::object::{SchemaCursor, Target};

/// All that one manager has written to an object.
pub struct Leftovers<'a> {
    target: &'a Target,
    schema: SchemaCursor<'a>,
    sets: FieldSets<'a>,
    pub values: Json,
}

impl<'a> Leftovers<'a> {
    /// Takes from `live` the values that `sets` own, other than those that a write leaves as they are.
    pub fn of(target: &'a Target, schema: &'a KindSchema, live: &Json, sets: FieldSets<'a>) -> Self {
        let mut values = applied_values(&sets, live);
        for pointer in assigned_fields(target, schema) {
            take_at(&mut values, &pointer);
        }
        let schema = SchemaCursor::of(target, schema);
        // Any write but an apply owns the server's defaults too.
        if sets.claims().any(|claim| claim.entry["operation"] != "Apply") {
            schema.remove_where(&mut values, &|place, value| place.is_incidental(value));
        }
        Leftovers { target, schema, sets, values }
    }

    /// Adds to `shown` the values that `sent` does not account for, and no partial resource does.
    pub fn add_to(&self, shown: &mut Json, sent: &Json) {
        let mut accounted = sent.clone();
        self.schema.coerce(&mut accounted);
        if self.sets.claims().any(|claim| has_patches(&claim)) {
            let own = accounted.clone();
            carry(&mut accounted, &patchable(&self.target.traits(), &self.values), &own, &self.sets);
        }
        carry(shown, &self.values, &accounted, &self.sets);
    }
}
