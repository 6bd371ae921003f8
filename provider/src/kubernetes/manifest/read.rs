//! Refreshes and imports a manifest.

use keelson_plugin::{ImportTarget, Instance, Outcome};
use keelson_schema::{Diagnostic, Json, Value, put_at, take_at};

use super::body::{self, LAST_APPLIED, SECRET_MAPS, SERVERS_METADATA};
use super::{blank, computed_pointers, identity, remember, stored_reference, uid};
use crate::kubernetes::applied::drift::Comparison;
use crate::kubernetes::applied::fields::FieldSets;
use crate::kubernetes::applied::guide::Guide;
use crate::kubernetes::applied::{Manager, UNSEEN, pointer};
use crate::kubernetes::cluster::Cluster;
use crate::kubernetes::notice::notices;
use crate::kubernetes::refusal::missing_import;
use crate::kubernetes::session::Session;
use crate::kubernetes::target::{Reference, Target};

const HEADER: [&str; 4] = ["/apiVersion", "/kind", "/metadata/name", "/metadata/namespace"];

pub async fn read(cluster: &Cluster, current: Instance) -> Result<Outcome<Instance>, Diagnostic> {
    let reference = stored_reference(&current.state)?;
    let found = match reference.read_ahead(cluster).await {
        None => reference.fetch(cluster).await?,
        listed => listed,
    };
    let Some((target, live)) = found else { return Ok(Outcome::default()) };
    let Some(diagnostics) = live.as_object().and_then(|live| notices(&target, uid(&current.state), live)) else {
        return Ok(Outcome::of(current));
    };
    // In another version it has a shape that the manifest cannot be compared with.
    let is_comparable = target.api_version == reference.api_version;
    Ok(Outcome { value: if is_comparable { observe(&target, &live, current.state) } else { current }, diagnostics })
}

pub async fn import(session: &Session, given: &ImportTarget) -> Result<Instance, Diagnostic> {
    let part = |key: &str, attribute: &str| match given {
        ImportTarget::Identity(identity) => identity.get(attribute).as_text(),
        ImportTarget::Id(id) => id.split(',').find_map(|part| part.trim().strip_prefix(key)?.strip_prefix('=')),
    };
    let is_known =
        |part: &str| ["apiVersion=", "kind=", "namespace=", "name="].iter().any(|key| part.trim().starts_with(key));
    let is_well_formed = if let ImportTarget::Id(id) = given { id.split(',').all(is_known) } else { true };
    let (Some(api_version), Some(kind), name @ Some(_), true) =
        (part("apiVersion", "api_version"), part("kind", "kind"), part("name", "name"), is_well_formed)
    else {
        let detail =
            "Write it as apiVersion=v1,kind=ConfigMap,namespace=default,name=app. The namespace may be left out.";
        return Err(Diagnostic::error("Invalid id", detail));
    };
    let reference = Reference::new(api_version, kind, part("namespace", "namespace"), name)?;
    let cluster = session.cluster().await?;
    let target = reference.resolve(cluster).await?;
    let (_, live) = target.fetch(cluster).await?.ok_or_else(|| missing_import(&target))?;
    Ok(observe(&target, &live, blank()))
}

fn observe(target: &Target, live: &Json, mut state: Value) -> Instance {
    let (known, now) = (state.get("object").to_json(), body::shown(live));
    let configured = state.get("manifest").to_json();
    let manifest = if configured.is_null() {
        authored(target, live, &state)
    } else {
        drifted(&configured, &known, &now, live, &state)
    };
    if manifest != configured {
        state.set_at(&["manifest"], Value::dynamic(&manifest));
    }
    // Whatever refers to `object` must not see a change where there is none, least of all after a switch of provider.
    let mut comparable = now.clone();
    if known["metadata"]["uid"].is_null() && !configured.is_null() {
        body::remove_metadata(&mut comparable, &["uid"]);
    }
    if target.namespace.is_none() {
        put_at(&mut comparable, "/metadata/namespace", known["metadata"]["namespace"].clone());
    }
    if !body::is_equivalent(&known, &comparable) {
        remember(&mut state, live);
    }
    Instance { state, private: Vec::new(), identity: identity(target) }
}

/// The manifest with the live value wherever someone changed a configured one, so that the plan shows it there.
fn drifted(configured: &Json, known: &Json, now: &Json, live: &Json, state: &Value) -> Json {
    let computed = computed_pointers(state);
    let hidden =
        SECRET_MAPS.into_iter().filter(|_| body::is_secret(live)).chain(["status"]).map(|key| format!("/{key}"));
    let servers = SERVERS_METADATA.into_iter().chain(["uid"]).map(|key| format!("/metadata/{key}"));
    let kubectls = pointer::child("/metadata/annotations", LAST_APPLIED);
    let mut exempt: Vec<_> = hidden.chain(servers).chain(HEADER.map(str::to_owned)).chain([kubectls]).collect();
    exempt.extend(computed.iter().cloned());
    // The incumbent's `object` may hold drift that it has not undone, except where it lets the server change values.
    let is_ours = !known["metadata"]["uid"].is_null();
    let root = Comparison {
        live: now,
        known: Some(known),
        owners: FieldSets::all(live),
        pointer: String::new(),
        exempt: &exempt,
    };
    let each = |(key, value): (&String, &Json)| {
        let place = root.field(key);
        let known = place.known.filter(|_| is_ours || key == "metadata");
        Some((key.clone(), Comparison { known, ..place }.observe(value)?))
    };
    let mut manifest: Json = configured.as_object().into_iter().flatten().filter_map(each).collect();
    if body::is_secret(live) {
        body::observe_secret(&mut manifest, live, &computed);
    }
    manifest
}

/// The manifest that an imported or moved object is taken to have had. The first write removes what the new one lacks.
fn authored(target: &Target, live: &Json, state: &Value) -> Json {
    let mut manifest = match Manager::of_block(state, state).authored(live) {
        sets if sets.is_owned() => sets.extract(live),
        _ if FieldSets::all(live).is_owned() => Json::Null,
        _ => live.clone(),
    };
    Guide::of(target, &Json::Null).drop_defaults(&mut manifest);
    take_at(&mut manifest, "/status");
    take_at(&mut manifest, &pointer::child("/metadata/annotations", LAST_APPLIED));
    for pointer in HEADER {
        put_at(&mut manifest, pointer, live.pointer(pointer).cloned().unwrap_or_default());
    }
    if body::is_secret(live) {
        let values =
            manifest.get_mut("data").and_then(Json::as_object_mut).into_iter().flat_map(|data| data.values_mut());
        values.for_each(|value| *value = UNSEEN.into());
    }
    body::sent(&manifest)
}
