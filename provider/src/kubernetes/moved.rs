//! `moved` blocks between the types of one kind.

use generated::kubernetes::{Kind, RESOURCES};
use keelson_plugin::{Instance, MovedState};
use keelson_schema::{Diagnostic, Record, conform};

use super::address::Address;

pub fn move_state(kind: &'static Kind, source: MovedState) -> Result<Instance, Diagnostic> {
    let mut kinds = RESOURCES.iter().filter_map(|each| each.kind());
    let origin = kinds.find(|other| other.kind == kind.kind && other.names.contains(&source.type_name.as_str()));
    let origin = origin.ok_or_else(|| refusal(&source.type_name, kind.names))?;
    let mut state = conform(kind.schema.block, &source.state);
    let address = Address::of_state(kind, &state)?;
    if origin.api_version == kind.api_version {
        return Ok(Instance { identity: address.identity(), state, private: source.private });
    }
    // Where the two are versions of each other, their attributes differ too.
    if origin.versions.len() == kind.versions.len() {
        let object = (origin.expand)(&conform(origin.schema.block, &source.state), &Record::default());
        let converted = (kind.flatten)(&address.convert(object, origin.api_version, kind.api_version));
        state.set_at(&["spec"], converted.get("spec").clone());
    }
    // The record goes by the other type's attributes.
    Ok(Instance { identity: address.identity(), state, private: Vec::new() })
}

pub fn refusal(source: &str, target: &[&str]) -> Diagnostic {
    let detail = format!(
        "A {source} cannot be moved to {}. Use a `removed` block with `destroy = false` and an `import` block instead.",
        target.join(" or ")
    );
    Diagnostic::error("These resource types differ", detail)
}
