//! `moved` blocks into and out of a manifest.

use generated::kubernetes::manifest::BLOCK;
use keelson_schema::{Diagnostic, Json, Value, conform, put_at};
use serde_json::json;

use super::private::Private;
use super::state::{TYPE_NAME, blank, identity, stored_reference, uid, upgrade};
use crate::common::{Moved, Stored};
use crate::kubernetes::engine::write::as_sent;
use crate::kubernetes::kinds::secret::{STORED, UNSEEN};
use crate::kubernetes::object::{Reference, SchemaCursor};
use crate::kubernetes::session::{MovedObject, Session};

/// The type of both gavinbunney/kubectl and alekc/kubectl.
const KUBECTL_TYPE: &str = "kubectl_manifest";

/// Builds the state of an object that comes from a typed resource, or from another provider's manifest.
pub fn take_over(source: Moved<'_, Session, Private>) -> Result<Option<Stored<Private>>, Diagnostic> {
    if source.type_name == TYPE_NAME {
        let state = conform(&BLOCK, source.state);
        let identity = stored_reference(&state).map(|reference| identity(&reference)).unwrap_or_default();
        return Ok(Some(Stored { identity, state: upgrade(state), private: source.private }));
    }

    let object = if source.type_name == KUBECTL_TYPE { Some(of_kubectl(source.state)?) } else { source.object? };
    let Some(MovedObject { reference, uid, .. }) = object else { return Ok(None) };

    // The refresh that follows fills in the rest.
    let Reference { api_version, kind, namespace, name } = &reference;
    let metadata = json!({ "name": name, "namespace": namespace, "uid": uid });
    let object = json!({ "apiVersion": api_version, "kind": kind, "metadata": metadata });
    let mut state = blank();
    state.set_at(&["object"], Value::dynamic(&object));

    Ok(Some(Stored {
        state,
        private: Private { object: source.private.object.settled(), ..Private::default() },
        identity: identity(&reference),
    }))
}

/// Finds the object in a `kubectl_manifest`'s state. The YAML is left behind, since that may hold a Secret's values.
fn of_kubectl(state: &Json) -> Result<MovedObject, Diagnostic> {
    let part = |name: &str| state[name].as_str().filter(|text| !text.is_empty());
    let (Some(api_version), Some(kind), Some(name)) = (part("api_version"), part("kind"), part("name")) else {
        let detail =
            "It lacks api_version, kind or name. Apply it once with the kubectl provider, or import the object.";
        return Err(Diagnostic::error(format!("The state of this {KUBECTL_TYPE} names no object"), detail));
    };

    let reference = Reference::new(api_version, kind, part("namespace"), Some(name))?;
    Ok(MovedObject { reference, uid: part("uid").map(str::to_owned), manifest: None })
}

pub fn hand_over(state: &Value) -> Result<MovedObject, Diagnostic> {
    let reference = stored_reference(state)?;

    let mut manifest = as_sent(&state.get("manifest").to_json());
    SchemaCursor::Unknown.drop_nulls(&mut manifest);
    // The refresh that follows reads the values that the state has not seen.
    if let Some(Json::Object(data)) = manifest.get_mut(STORED) {
        data.retain(|_, value| value != UNSEEN);
    }
    SchemaCursor::offline(&reference).coerce(&mut manifest);

    for key in ["name", "namespace", "uid"] {
        let value = state.get("object").inner().at(&["metadata", key]).to_json();
        put_at(&mut manifest, &format!("/metadata/{key}"), value);
    }
    Ok(MovedObject { reference, uid: uid(state).map(str::to_owned), manifest: Some(manifest) })
}
