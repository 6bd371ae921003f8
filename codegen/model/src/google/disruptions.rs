//! Asks whether a field is disruptive if the request that changes it says so. GKE says it there, and not on the field.

use keelson_schema::{Change, Usage};

use crate::kubernetes::Endpoint;
use crate::pointer::rest_after;
use crate::{Field, Model, Undecided};

/// A part of a resource's object, whose update recreates nodes.
pub(super) struct Disruption {
    /// The id of the resource's block.
    pub block: String,
    pub pointer: String,
    /// The sentence of the request's field.
    pub evidence: String,
}

pub(super) fn ask(model: &mut Model<Endpoint>, disruptions: &[Disruption]) {
    for Disruption { block, pointer, evidence } in disruptions {
        let Some((api_type, field)) = undecided_field(model, block, pointer) else { continue };
        if !model.exemptions.contains_key(&format!("{api_type}.{}: despite disruptive", field.property())) {
            let evidence = format!("its update's request says {evidence:?}");
            let keys = ["disruptive: true", "despite: {disruptive: WHY}"];
            model.undecided.insert(Undecided::field(api_type, &field.property(), evidence, &keys));
        }
    }
}

/// The field at a pointer with its API type, if it changes in place and nothing on the way is disruptive.
fn undecided_field<'a>(model: &'a Model<Endpoint>, id: &str, pointer: &str) -> Option<(&'a str, &'a Field)> {
    let block = model.block(id);
    let (field, rest) = block.fields.iter().find_map(|field| Some((field, rest_after(pointer, &field.pointer()?)?)))?;
    if field.disruptive || field.change != Change::InPlace || field.usage == Usage::Output {
        return None;
    }
    if rest.is_empty() { Some((&block.api_type, field)) } else { undecided_field(model, &field.nested()?.block, rest) }
}
