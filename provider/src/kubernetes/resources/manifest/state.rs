//! What a manifest's state and configuration say about its object.

use generated::kubernetes::manifest::BLOCK;
use keelson_schema::{Diagnostic, Json, Path, Value, conform};

use super::private::Private;
use super::{body, large_schemas, planned_object};

use crate::kubernetes::engine::write::{Intent, Manager, Seen, as_sent};
use crate::kubernetes::kinds::{rules, secret, stateful_set};
use crate::kubernetes::object::Reference;
use crate::kubernetes::object::metadata::last_applied;

pub const TYPE_NAME: &str = "kubernetes_manifest";

/// Takes out of `object` what HashiCorp's provider keeps there and we do not: a Secret's values, and large schemas.
pub fn upgrade(mut state: Value) -> Value {
    let traits = body::traits(state.get("object"));
    if !traits.secret_fields.is_empty() {
        let object = state.get("object").to_json();
        let has_copy = object.pointer(&last_applied()).is_some_and(|copy| !copy.is_null());
        if has_copy || traits.secret_fields.iter().any(|field| !object[field].is_null()) {
            remember(&mut state, &object);
        }
    } else if stored_reference(&state).is_ok_and(|reference| reference.is_definition()) {
        let mut object = state.get("object").to_json();
        if large_schemas::condense(&mut object) {
            state.set_at(&["object"], Value::dynamic_like(&object, state.get("object")));
        }
    }
    state
}

/// Makes `object` show `live`.
pub fn remember(state: &mut Value, live: &Json) {
    let mut shown = body::shown(live);
    planned_object::pad(&mut shown, state.get("manifest"));
    state.set_at(&["object"], Value::dynamic(&shown));
}

pub fn identity(reference: &Reference) -> Value {
    let mut identity = reference.identity();
    if let Value::Map(parts) = &mut identity {
        parts.entry("namespace".to_owned()).or_default();
    }
    identity
}

pub fn stored_reference(state: &Value) -> Result<Reference, Diagnostic> {
    let object = state.get("object").inner();
    let text = |path: &[&str]| object.at(path).as_str();
    let api_version = text(&["apiVersion"]).unwrap_or_default();
    let kind = text(&["kind"]).unwrap_or_default();
    let name = text(&["metadata", "name"]).unwrap_or_default();
    Reference::new(api_version, kind, text(&["metadata", "namespace"]), Some(name))
}

/// Gives a state with nothing in it.
pub fn blank() -> Value {
    conform(&BLOCK, &Json::Null)
}

pub fn uid(state: &Value) -> Option<&str> {
    state.get("object").inner().at(&["metadata", "uid"]).as_text()
}

pub fn known_uid<'a>(state: &'a Value, private: &'a Private) -> Option<&'a str> {
    private.uid.as_deref().or(uid(state))
}

/// Gives the object that a configuration asks for. The name is empty if it is not known.
pub fn configured_reference(config: &Value) -> Option<Reference> {
    let manifest = config.get("manifest").inner();
    let text = |path: &[&str]| manifest.at(path).as_text();
    Reference::new(
        text(&["apiVersion"])?,
        text(&["kind"])?,
        text(&["metadata", "namespace"]),
        text(&["metadata", "name"]),
    )
    .ok()
}

/// Tells whether an update gives a StatefulSet other claim templates, or may.
pub fn edits_claim_templates(prior: &Value, planned: &Value) -> bool {
    let new = planned.get("manifest").inner();
    if !rules::can_remake(&body::traits(prior.get("object"))) || new.get("spec").as_map().is_none() {
        return false;
    }
    stateful_set::has_unknown_templates(new)
        || stateful_set::edits_templates(
            &prior.get("manifest").to_json(),
            &new.to_json(),
            &prior.get("object").to_json(),
        )
}

/// Describes the write that takes the object from `prior` to `planned`.
pub fn intent(prior: &Value, planned: &Value, private: &Private) -> Result<Intent, Diagnostic> {
    let mut old = prior.get("manifest").to_json();
    let mut new = planned.get("manifest").to_json();
    secret::release_null_data(&mut old, &new);
    old = as_sent(&old);
    new = as_sent(&new);

    let mut reference = Reference::of_object(&new)?;
    if !prior.is_null() {
        reference = Reference { api_version: reference.api_version, ..stored_reference(prior)? };
    }

    Ok(Intent {
        type_name: TYPE_NAME,
        old: if old.is_null() && !prior.is_null() { serde_json::json!({}) } else { old },
        uid: known_uid(prior, private).or(uid(planned)).map(str::to_owned),
        manager: Manager::of_block(prior, planned).adopting(private.object.adopted_from.clone()),
        computed: computed_pointers(planned),
        subresource: None,
        drifted: private.drifted.clone(),
        may_remake: edits_claim_templates(prior, planned),
        seen: Seen::Nothing,
        kept: Vec::new(),
        reference,
        new,
    })
}

/// Gives `computed_fields` as JSON pointers.
pub fn computed_pointers(state: &Value) -> Vec<String> {
    state
        .get("computed_fields")
        .as_list()
        .iter()
        .filter_map(|path| Some(Path::parse(path.as_str()?)?.pointer()))
        .collect()
}

pub fn import_id(reference: &Reference) -> String {
    let Reference { api_version, kind, namespace, name } = reference;
    let namespace = namespace.as_ref().map(|namespace| format!("namespace={namespace},")).unwrap_or_default();
    format!("apiVersion={api_version},kind={kind},{namespace}name={name}")
}
