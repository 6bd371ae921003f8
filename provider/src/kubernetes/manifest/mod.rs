//! `kubernetes_manifest`.
//!
//! `object` remembers what the server made of the manifest, and a refresh writes what has changed since into `manifest`.
//! An unchanged one is planned without a request.

mod adoption;
mod body;
mod forecast;
mod plan;
mod read;

use generated::kubernetes::manifest::BLOCK;
use keelson_plugin::{Instance, Outcome};
use keelson_schema::{Diagnostic, Json, Typed, Value, conform, holds};

pub use self::body::{is_secret, sent};
pub use self::plan::{plan, validate};
pub use self::read::{import, read};
use super::applied::write::destroy;
use super::applied::{Intent, Manager, pointer};
use super::expiry;
use super::hooks::Change;
use super::session::Session;
use super::stateful_set::templates;
use super::target::Reference;
use crate::private::{Private, Provenance};

pub const TYPE_NAME: &str = "kubernetes_manifest";

pub async fn apply(
    session: &Session,
    change: Change<'_>,
    mut private: Private,
) -> Result<Outcome<Instance>, Diagnostic> {
    let Change { prior, planned, .. } = change;
    if planned.is_null() {
        let diagnostics = destroy(session, &stored_reference(prior)?, known_uid(prior, &private), prior).await?;
        return Ok(Outcome { value: Instance::default(), diagnostics });
    }
    let intent = intent(prior, planned, &private)?;
    let (reference, object, diagnostics) = if private.job.as_ref().is_some_and(|job| job.has_expired) {
        // There is no object to update.
        (intent.reference, intent.new, Vec::new())
    } else {
        let written = if prior.is_null() {
            intent.create(session, planned, import_id).await
        } else {
            intent.update(session, planned).await
        }?;
        private.job = expiry::history(&written.target, &written.object);
        (written.target.reference, written.object, written.diagnostics)
    };
    let (mut state, mut object) = (planned.clone(), body::shown(&object));
    forecast::pad(&mut object, planned.get("manifest"));
    state.set_at(&["object"], Typed::of(planned.get("object")).resolve(&object).into_dynamic());
    let private = Private { manifest: Provenance::Applied, uid: None, drifted: Default::default(), ..private };
    let instance = Instance { state, private: private.encode_for_manifest(), identity: identity(&reference) };
    Ok(Outcome { value: instance, diagnostics })
}

/// The incumbent's `object` has a Secret's values.
pub fn upgrade(mut state: Value) -> Value {
    let object = state.get("object").to_json();
    let has_values = ["/data", "/stringData", &pointer::child("/metadata/annotations", body::LAST_APPLIED)]
        .iter()
        .any(|pointer| object.pointer(pointer).is_some_and(|found| !found.is_null()));
    if body::is_secret(&object) && has_values {
        remember(&mut state, &object);
    }
    state
}

/// Makes `object` show `live`.
pub fn remember(state: &mut Value, live: &Json) {
    let mut shown = body::shown(live);
    forecast::pad(&mut shown, state.get("manifest"));
    state.set_at(&["object"], Value::dynamic(&shown));
}

/// The state of an object that comes from a typed resource. The refresh that follows fills it in.
pub fn moved(reference: &Reference, uid: Option<&str>) -> Instance {
    let Reference { api_version, kind, namespace, name } = reference;
    let metadata = serde_json::json!({ "name": name, "namespace": namespace, "uid": uid });
    let mut state = blank();
    state.set_at(
        &["object"],
        Value::dynamic(&serde_json::json!({ "apiVersion": api_version, "kind": kind, "metadata": metadata })),
    );
    Instance { state, private: Vec::new(), identity: identity(reference) }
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
    let [api_version, kind, name] =
        [&["apiVersion"][..], &["kind"], &["metadata", "name"]].map(|path| text(path).unwrap_or_default());
    Reference::new(api_version, kind, text(&["metadata", "namespace"]), Some(name))
}

fn blank() -> Value {
    conform(&BLOCK, &Json::Null)
}

pub fn uid(state: &Value) -> Option<&str> {
    state.get("object").inner().at(&["metadata", "uid"]).as_text()
}

fn known_uid<'a>(state: &'a Value, private: &'a Private) -> Option<&'a str> {
    private.uid.as_deref().or(uid(state))
}

/// The name is empty if it is not known.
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

/// Whether an update gives a StatefulSet other claim templates, or may.
pub fn edits_claim_templates(prior: &Value, planned: &Value) -> bool {
    let [old, new] =
        [prior, planned].map(|state| state.get("manifest").inner().get("spec").get("volumeClaimTemplates"));
    let is_changed = || {
        let ([old, new], object) = ([old, new].map(Value::to_json), prior.get("object").to_json());
        old != new && !(holds(templates(&object), &new) && holds(&new, &old))
    };
    let is_spec_known = planned.get("manifest").inner().get("spec").as_map().is_some();
    stored_reference(prior).is_ok_and(|reference| reference.is_stateful_set())
        && is_spec_known
        && (new.has_unknown() || is_changed())
}

fn intent(prior: &Value, planned: &Value, private: &Private) -> Result<Intent, Diagnostic> {
    let [mut old, new] = [prior, planned].map(|state| state.get("manifest").to_json());
    body::release_null_data(&mut old, &new);
    let [old, new] = [old, new].map(|manifest| body::sent(&manifest));
    let mut reference = Reference::of_object(&new)?;
    if !prior.is_null() {
        reference = Reference { api_version: reference.api_version, ..stored_reference(prior)? };
    }
    Ok(Intent {
        type_name: TYPE_NAME,
        old: if old.is_null() && !prior.is_null() { serde_json::json!({}) } else { old },
        uid: known_uid(prior, private).or(uid(planned)).map(str::to_owned),
        manager: Manager::of_block(prior, planned).adopting(private),
        computed: computed_pointers(planned),
        subresource: None,
        drifted: private.drifted.clone(),
        may_remake: edits_claim_templates(prior, planned),
        reference,
        new,
    })
}

fn computed_pointers(state: &Value) -> Vec<String> {
    state.get("computed_fields").as_list().iter().filter_map(|path| pointer::parse(path.as_str()?)).collect()
}

fn import_id(reference: &Reference) -> String {
    let Reference { api_version, kind, namespace, name } = reference;
    let namespace = namespace.as_ref().map(|namespace| format!("namespace={namespace},")).unwrap_or_default();
    format!("apiVersion={api_version},kind={kind},{namespace}name={name}")
}
