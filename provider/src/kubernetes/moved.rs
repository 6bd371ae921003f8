//! `moved` blocks between the types that can hold one kind.

use generated::kubernetes::{Handler, Kind, RESOURCES};
use keelson_plugin::{Instance, MovedState};
use keelson_schema::{Diagnostic, Json, Origins, Value, conform, put_at};

use super::address::Address;
use super::applied::UNSEEN;
use super::applied::guide::Guide;
use super::handle::Handle;
use super::session::Session;
use super::target::Reference;
use super::{custom, manifest, read};
use crate::private::Private;

pub fn move_state(target: Handle, source: MovedState) -> Result<Instance, Diagnostic> {
    let refused = refusal(&source.type_name, target.names());
    let mut all = RESOURCES.iter().map(|each| Handle::from(*each)).chain(custom::all().map(Handle::Custom));
    if let Handle::Custom(custom) = target
        && custom.is_sibling(&source.type_name)
    {
        // The origins go by the other version's attributes.
        let state = conform(custom.schema.block, &source.state);
        return Ok(Instance {
            identity: target.identity(&state),
            state,
            private: unrecorded(&source.private)?.encode(),
        });
    }
    let Some(origin) = all.find(|other| other.names().contains(&source.type_name.as_str())) else {
        return Err(refused);
    };
    let state = conform(origin.schema().block, &source.state);
    let [from_manifest, to_manifest] = [origin, target].map(|each| each.handler() == Some(Handler::Manifest));
    let uid = state.at(&["metadata", "uid"]).as_text();
    let private = unrecorded(&source.private)?;
    let mut moved = match (origin, target) {
        (Handle::Kind(origin), Handle::Kind(kind)) if origin.kind == kind.kind => {
            return between_kinds(origin, kind, source);
        }
        (Handle::Custom(origin), Handle::Custom(custom)) => {
            let (reference, state) = (origin.reference(&state)?, conform(custom.schema.block, &source.state));
            let moved = Instance { identity: target.identity(&state), state, private: Vec::new() };
            reference.is(custom.endpoint.group(), &custom.endpoint.kind).then_some(moved).ok_or(refused)
        }
        (Handle::Kind(origin), _) if to_manifest => {
            Ok(manifest::moved(&Address::of_state(origin, &state)?.target(), uid))
        }
        (Handle::Custom(origin), _) if to_manifest => Ok(manifest::moved(&origin.reference(&state)?, uid)),
        _ if from_manifest && to_manifest => {
            return Ok(Instance {
                identity: target.identity(&state),
                state: manifest::upgrade(state),
                private: source.private,
            });
        }
        _ if from_manifest => out_of_manifest(target, &state)?.ok_or(refused),
        _ => Err(refused),
    }?;
    moved.private = target.encode(&Private { origins: Private::decode(&moved.private)?.origins, ..private });
    Ok(moved)
}

/// What holds of an object under whichever type it is.
fn unrecorded(private: &[u8]) -> Result<Private, Diagnostic> {
    let Private { is_recreated, adopted_from, job, .. } = Private::decode(private)?;
    Ok(Private { is_recreated, adopted_from, job, ..Private::default() })
}

/// As if an object with only the manifest's values were imported. `None` for another kind.
fn out_of_manifest(target: Handle, state: &Value) -> Result<Option<Instance>, Diagnostic> {
    let reference = manifest::stored_reference(state)?;
    let mut body = manifest::sent(&state.get("manifest").to_json());
    Guide::Unknown.drop_nulls(&mut body);
    // The refresh that follows reads these.
    if let Some(Json::Object(data)) = body.get_mut("data") {
        data.retain(|_, value| value != UNSEEN);
    }
    Guide::of(&reference, &Json::Null).coerce(&mut body);
    for key in ["name", "namespace", "uid"] {
        put_at(&mut body, &format!("/metadata/{key}"), state.get("object").inner().at(&["metadata", key]).to_json());
    }
    let is_served_as = |kind: &Kind| kind.versions.iter().any(|version| version.api_version == reference.api_version);
    Ok(match target {
        Handle::Kind(kind) if kind.kind == reference.kind && is_served_as(kind) => {
            let address = Address::new(kind, reference.namespace.as_deref(), &reference.name)?;
            let body = address.convert(
                body.as_object().cloned().unwrap_or_default(),
                &reference.api_version,
                kind.api_version,
            );
            Some(read::adopt(&Session::default(), &address, body))
        }
        Handle::Custom(custom) if reference.is(custom.endpoint.group(), &custom.endpoint.kind) => {
            let namespace = reference.namespace.filter(|_| custom.endpoint.namespaced);
            let reference = Reference { api_version: custom.endpoint.api_version.clone(), namespace, ..reference };
            Some(custom.adopt(&Session::default(), &reference, &body))
        }
        _ => None,
    })
}

fn between_kinds(origin: &Kind, kind: &'static Kind, source: MovedState) -> Result<Instance, Diagnostic> {
    let mut state = conform(kind.schema.block, &source.state);
    let address = Address::of_state(kind, &state)?;
    if origin.api_version == kind.api_version {
        return Ok(Instance { identity: address.identity(), state, private: source.private });
    }
    // Where the two are versions of each other, their attributes differ too.
    if origin.versions.len() == kind.versions.len() {
        let object = (origin.expand)(&conform(origin.schema.block, &source.state), &Origins::default());
        let converted = (kind.flatten)(&address.convert(object, origin.api_version, kind.api_version));
        state.set_at(&["spec"], converted.get("spec").clone());
    }
    // The origins go by the other type's attributes.
    Ok(Instance { identity: address.identity(), state, private: Vec::new() })
}

fn refusal(source: &str, target: &[&str]) -> Diagnostic {
    let detail = format!(
        "A {source} cannot be moved to {}. Run `terraform state rm` on the old address, which deletes nothing, and use an `import` block instead.",
        target.join(" or ")
    );
    Diagnostic::error("These resource types differ", detail)
}
