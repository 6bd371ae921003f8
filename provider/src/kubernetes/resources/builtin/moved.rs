//! `moved` blocks that bring an object to a built-in kind's type: from an alias, another version or a manifest.

use generated::kubernetes::{Kind, RESOURCES};
use keelson_schema::{Diagnostic, Origins, conform};

use super::private::Private;
use super::read;
use crate::common::json::into_map;
use crate::common::{Moved, Stored};
use crate::kubernetes::object::Address;
use crate::kubernetes::session::{MovedObject, Session};

pub fn take_over(
    kind: &'static Kind,
    source: Moved<'_, Session, Private>,
) -> Result<Option<Stored<Private>>, Diagnostic> {
    let mut typed = RESOURCES.iter().filter_map(|each| each.kind());
    if let Some(origin) = typed.find(|origin| origin.names.contains(&source.type_name)) {
        if origin.kind != kind.kind {
            return Ok(None);
        }
        return between_kinds(origin, kind, source).map(Some);
    }

    let Some(MovedObject { reference, manifest: Some(manifest), .. }) = source.object? else { return Ok(None) };
    if kind.kind != reference.kind || kind.versions.iter().all(|version| version.api_version != reference.api_version) {
        return Ok(None);
    }

    // As if an object with only the manifest's values were imported.
    let address = Address::new(kind, reference.namespace.as_deref(), &reference.name)?;
    let object = address.convert(into_map(manifest), &reference.api_version, kind.api_version);
    let adopted = read::adopt(&Session::default(), &address, object);
    Ok(Some(Stored { private: Private { object: source.private.object.settled(), ..adopted.private }, ..adopted }))
}

fn between_kinds(
    origin: &Kind,
    kind: &'static Kind,
    source: Moved<'_, Session, Private>,
) -> Result<Stored<Private>, Diagnostic> {
    let mut state = conform(kind.schema.block, source.state);
    let address = Address::of_state(kind, &state)?;
    if origin.api_version == kind.api_version {
        return Ok(Stored { identity: address.identity(), state, private: source.private });
    }

    // Where the two kinds are versions of each other, their attributes differ too.
    if origin.versions.len() == kind.versions.len() {
        let object = (origin.expand)(&conform(origin.schema.block, source.state), &Origins::default());
        let converted = (kind.flatten)(&address.convert(object, origin.api_version, kind.api_version));
        state.set_at(&["spec"], converted.get("spec").clone());
    }

    // The origins go by the other type's attributes.
    Ok(Stored { identity: address.identity(), state, private: Private::default() })
}

#[test]
fn a_declared_rename_moves_the_values_and_the_record() {
    use generated::kubernetes::runtime_class_v1::KIND;
    use keelson_plugin::MovedState;
    use keelson_schema::{Block, Field, Json, Resource};
    use serde_json::json;

    use crate::common::ResourceType;

    let renamed =
        |field: &Field| Field { former_names: if field.name == "handler" { &["runtime"] } else { &[] }, ..*field };
    let fields = Vec::leak(KIND.schema.block.fields.iter().map(renamed).collect());
    let block = Box::leak(Box::new(Block { description: "", fields }));
    let schema = Resource { block, former_names: &["kubernetes_sandbox"], ..KIND.schema };
    let resource = super::BuiltIn(Box::leak(Box::new(Kind { schema, ..KIND })));

    let record = |name: &str| json!({ "applied": true, "root": { "in": { name: { "by": "config" } } } });
    let source = |type_name: &str| MovedState {
        type_name: type_name.to_owned(),
        state: json!({ "id": "a", "metadata": [{ "name": "a" }], "runtime": "runsc" }),
        private: json!({ "keelson": { "version": 1, "record": record("runtime") } }).to_string().into_bytes(),
    };
    let moved = resource.move_state(None, &source("kubernetes_sandbox")).unwrap();
    assert_eq!(moved.state.get("handler").as_str(), Some("runsc"));
    assert_eq!(serde_json::from_slice::<Json>(&moved.private).unwrap()["keelson"]["record"], record("handler"));
    assert!(resource.move_state(None, &source("kubernetes_other")).is_err());
}
