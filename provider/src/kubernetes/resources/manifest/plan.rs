//! Validates and plans a manifest.

use keelson_schema::{Diagnostic, Json, Path, Value, take_at};

use super::body::traits;
use super::private::{Private, Provenance};
use super::state::{configured_reference, edits_claim_templates, intent, known_uid, stored_reference, uid};
use super::{Manifest, large_schemas, planned_object};
use crate::common::advice::undecided;
use crate::common::{Draft, PlanRequest};
use crate::kubernetes::client::group;
use crate::kubernetes::engine::change::{Decision, Verdict, decide, decide_offline};
use crate::kubernetes::engine::compare::is_as_wanted;
use crate::kubernetes::engine::ready::Goal;
use crate::kubernetes::engine::write::as_sent;
use crate::kubernetes::kinds::rules::data_size;
use crate::kubernetes::kinds::secret;
use crate::kubernetes::object::metadata::last_applied;
use crate::kubernetes::object::{DEFAULT_NAMESPACE, Reference, SchemaCursor, failure_on};
use crate::kubernetes::safeguards::Review;
use crate::kubernetes::session::Session;

pub fn validate(config: &Value) -> Vec<Diagnostic> {
    let manifest = config.get("manifest").inner();
    let mut found = Vec::new();
    if let Err(error) = Goal::of_block(config, manifest.get("kind").as_str()) {
        found.push(error);
    }

    for path in config.get("computed_fields").as_list().iter().filter_map(Value::as_str) {
        if Path::parse(path).is_none() {
            let detail = format!("{path:?} is not a path such as spec.replicas or metadata.labels[\"a.b\"].");
            found.push(invalid("computed_fields", &detail));
        }
    }

    if let Some(problem) = shape_problem(manifest) {
        found.push(invalid("manifest", problem));
    } else if let Some(api_version) = manifest.get("apiVersion").as_str() {
        let kind = manifest.get("kind").as_str().unwrap_or_default();
        let namespace = manifest.get("metadata").get("namespace").as_text();
        let name = manifest.get("metadata").get("name").as_text();
        if let Err(error) = Reference::new(api_version, kind, namespace, name) {
            found.push(error.at(Path::root("manifest")));
        }
    }

    if data_size::applies_to(&traits(manifest))
        && let Some(error) = data_size::check_object(&manifest.to_json())
    {
        found.push(error.at(Path::root("manifest")));
    }
    found
}

fn invalid(attribute: &str, detail: &str) -> Diagnostic {
    Diagnostic::error(format!("Invalid {attribute}"), detail).at(Path::root(attribute))
}

/// Says what keeps a manifest from naming an object.
fn shape_problem(manifest: &Value) -> Option<&'static str> {
    let lacks = |object: &Value, key| {
        *object != Value::Unknown && *object.get(key) != Value::Unknown && object.get(key).as_text().is_none()
    };
    let metadata = manifest.get("metadata");

    if *manifest == Value::Unknown {
        None
    } else if matches!(manifest, Value::String(_)) {
        Some("It must be an object. Pass YAML text through yamldecode().")
    } else if lacks(manifest, "apiVersion") {
        Some("It needs an apiVersion, as a string.")
    } else if lacks(manifest, "kind") {
        Some("It needs a kind, as a string.")
    } else if lacks(metadata, "name") && lacks(metadata, "generateName") {
        Some("It needs a metadata.name, as a string.")
    } else {
        None
    }
}

pub async fn plan(review: &Review<'_, Manifest>) -> Result<Draft<Private>, Diagnostic> {
    let Review { session, request: PlanRequest { prior, config, .. }, .. } = *review;
    let old = prior.get("manifest");
    let new = config.get("manifest");
    let mut draft = Draft { state: with_prior_manifest(config, prior), ..review.request.draft() };

    let is_comparable = !new.has_unknown() && !old.is_null() && !config.is_null();
    let is_same_manifest = is_comparable
        && (old.inner() == new.inner()
            || old.to_json() == new.to_json()
            || (draft.state == *prior && means_no_change(review, &draft.private).await?));
    if !is_same_manifest {
        draft.state.set_at(&["manifest"], new.clone());
    }
    if draft.state != *prior && !prior.is_null() && known_uid(prior, &draft.private).is_none() {
        draft.private.uid = live_uid(session, &stored_reference(prior)?).await;
    }

    let verdict = if config.is_null() {
        Verdict::default()
    } else if draft.state == *prior {
        check_served(session, prior).await?
    } else if !config.get("object").is_null() {
        let detail = "The provider fills it in. Remove it from the configuration.";
        return Err(Diagnostic::error("The object cannot be set", detail).at(Path::root("object")));
    } else if prior.is_null() {
        draft.state.set_at(&["object"], planned_object::of_new(new));
        judge_create(review, &draft.private).await?
    } else {
        let uid = planned_uid(prior, config, &draft.private);
        let object = planned_object::of_update(prior.get("object"), old, draft.state.get("manifest"), uid);
        draft.state.set_at(&["object"], object);
        if is_same_manifest { Verdict::default() } else { judge_update(review, &draft.private).await? }
    };
    verdict.add_to(&mut draft, &Path::root("manifest"));
    Ok(draft)
}

/// Gives the configuration with the `manifest` and `object` of the prior state.
fn with_prior_manifest(config: &Value, prior: &Value) -> Value {
    let Some(attributes) = config.as_map() else { return Value::default() };
    let mut attributes = attributes.clone();
    for name in ["manifest", "object"] {
        if let Some(value) = attributes.get_mut(name) {
            *value = prior.get(name).clone();
        }
    }
    Value::Map(attributes)
}

/// Gives the uid that the object will have after an update, if that is certain.
fn planned_uid<'a>(prior: &'a Value, config: &Value, private: &'a Private) -> Option<&'a str> {
    // An unknown value may turn out unchanged, and an `object` without a uid would then stay so.
    let is_certain = (uid(prior).is_some() || !config.has_unknown()) && !edits_claim_templates(prior, config);
    if is_certain { known_uid(prior, private) } else { None }
}

/// Tells whether all that a write would send is known.
fn is_write_known(config: &Value) -> bool {
    !config.get("manifest").has_unknown() && !config.get("field_manager").has_unknown()
}

/// Tells whether a manifest that reads differently from the state's asks for the object as it is.
async fn means_no_change(review: &Review<'_, Manifest>, private: &Private) -> Result<bool, Diagnostic> {
    let Review { session, request, .. } = *review;
    let mut old = request.prior.get("manifest").to_json();
    let mut new = request.config.get("manifest").to_json();
    secret::release_null_data(&mut old, &new);

    if private.manifest != Provenance::Derived {
        if let Some(fields) = new.as_object_mut() {
            fields.retain(|key, part| !part.is_null() || old.get(key).is_some());
        }
        return Ok(secret::is_secret(&new) && old == new);
    }

    let stored = stored_reference(request.prior)?;
    if configured_reference(request.config).is_none_or(|configured| configured.key() != stored.key()) {
        return Ok(false);
    }

    let mut live = request.prior.get("object").to_json();
    if secret::is_secret(&new) || large_schemas::is_condensed(&live) {
        let found = session.ask_best_effort(|cluster| stored.fetch(cluster)).await.and_then(Result::ok).flatten();
        live = found.map(|(_, whole)| whole).unwrap_or_default();
    }
    let mut wanted = as_sent(&new);
    for pointer in ["/status", "/metadata/namespace", &last_applied()] {
        take_at(&mut wanted, pointer);
        take_at(&mut old, pointer);
    }

    let stored = &stored;
    let ask_schema = |cluster| async move { Some(stored.served(cluster).await.ok()??.schema(cluster).await) };
    let schema = if stored.is_in_built_in_group() { None } else { session.ask_best_effort(ask_schema).await.flatten() };
    Ok(is_as_wanted(SchemaCursor::of(stored, &schema.unwrap_or_default()), &wanted, &old, &live))
}

async fn live_uid(session: &Session, reference: &Reference) -> Option<String> {
    let (_, live) = session.ask_best_effort(|cluster| reference.fetch(cluster)).await?.ok()??;
    live["metadata"]["uid"].as_str().map(str::to_owned)
}

/// Warns of a new manifest without a namespace. Helm's output leaves that to the command that installs it.
async fn default_namespace(session: &Session, config: &Value) -> Option<Diagnostic> {
    let metadata = config.get("manifest").inner().get("metadata");
    let reference = configured_reference(config)?;
    if metadata.as_map().is_none() || !metadata.get("namespace").is_null_or_zero() {
        return None;
    }

    let is_namespaced = match reference.built_in() {
        Some(kind) => kind.namespaced,
        None => session.ask_best_effort(|cluster| reference.served(cluster)).await?.ok()??.namespace.is_some(),
    };
    if !is_namespaced {
        return None;
    }

    let detail =
        format!("{reference} names none. Set metadata.namespace, to {DEFAULT_NAMESPACE:?} if that is what you want.");
    Some(Diagnostic::warning(format!("A manifest goes to the namespace {DEFAULT_NAMESPACE:?}"), detail))
}

/// Fails an unchanged manifest whose version is gone. A refresh lets that pass, so that the manifest can be moved to
/// another.
async fn check_served(session: &Session, state: &Value) -> Result<Verdict, Diagnostic> {
    let reference = &stored_reference(state)?;
    let Some(cluster) = session.connected() else { return Ok(Verdict::default()) };
    if session.is_changing_group(reference.group()) {
        return Ok(Verdict::default());
    }

    if cluster.is_known_to_lack(&reference.api_version, &reference.kind).await {
        return Ok(failure_on("plan", reference, &reference.unserved(cluster).await).into());
    }
    Ok(Verdict::default())
}

/// Judges the create of a new manifest's object.
async fn judge_create(review: &Review<'_, Manifest>, private: &Private) -> Result<Verdict, Diagnostic> {
    let Review { session, request: PlanRequest { prior, config, .. }, .. } = *review;
    let mut verdict = if is_write_known(config) {
        decide(session, &intent(prior, config, private)?, &Json::Null).await
    } else {
        Verdict::default()
    };
    verdict.diagnostics.extend(default_namespace(session, config).await);
    Ok(verdict)
}

/// Decides between an update, a replacement and a refusal.
async fn judge_update(review: &Review<'_, Manifest>, private: &Private) -> Result<Verdict, Diagnostic> {
    let Review { session, request: PlanRequest { prior, identity, config, .. }, .. } = *review;
    let old = prior.get("manifest").inner();
    let new = config.get("manifest").inner();
    let stored = stored_reference(prior)?;

    let has_namespace = match stored.built_in() {
        Some(kind) => kind.namespaced,
        None if identity.is_null() => stored.namespace.is_some(),
        None => !identity.get("namespace").is_null(),
    };
    let is_unnamed = has_unknown_name(new.get("metadata"), has_namespace);
    if names_another_object(new, prior, &stored, has_namespace) || (is_unnamed && !review.holds_data().await) {
        return Ok(Decision::Replace.into());
    }
    if is_unnamed {
        return Ok(undecided(&stored).into());
    }

    let mut assumed = config.clone();
    assumed.set_at(&["manifest"], new.assume_unchanged(old));
    let intent = intent(prior, &assumed, private)?;
    let object = prior.get("object").to_json();
    let verdict = if private.object.has_expired() {
        decide_offline(&intent, &object).into()
    } else {
        decide(session, &intent, &object).await
    };

    // With the old values for the unknown ones, a refusal may be false. A known change to an immutable field is not.
    if is_write_known(config) {
        return Ok(verdict);
    }
    match verdict.decision {
        Decision::Replace => Ok(Decision::Replace.into()),
        _ => Ok(Verdict::default()),
    }
}

/// Tells whether `manifest` is known to name another object than `stored`, which is the object of `prior`.
fn names_another_object(manifest: &Value, prior: &Value, stored: &Reference, has_namespace: bool) -> bool {
    let metadata = manifest.get("metadata");
    let is_namespace_unknown =
        *manifest == Value::Unknown || *metadata == Value::Unknown || *metadata.get("namespace") == Value::Unknown;
    let namespace = metadata.get("namespace").as_text().unwrap_or(DEFAULT_NAMESPACE);
    let stored_namespace = stored.namespace.as_deref().unwrap_or(DEFAULT_NAMESPACE);
    let prefix = metadata.get("generateName").as_str();
    let stored_prefix = prior.get("object").inner().at(&["metadata", "generateName"]).as_str();

    // Another version of the group is the same object.
    manifest.get("apiVersion").as_str().is_some_and(|api_version| group(api_version) != stored.group())
        || manifest.get("kind").as_str().is_some_and(|kind| kind != stored.kind)
        || metadata.get("name").as_text().is_some_and(|name| name != stored.name)
        || (has_namespace && !is_namespace_unknown && namespace != stored_namespace)
        || (has_generated_name(metadata) && prefix.is_some() && prefix != stored_prefix)
}

fn has_unknown_name(metadata: &Value, has_namespace: bool) -> bool {
    *metadata.get("name") == Value::Unknown
        || (has_namespace && *metadata.get("namespace") == Value::Unknown)
        || (has_generated_name(metadata) && *metadata.get("generateName") == Value::Unknown)
}

fn has_generated_name(metadata: &Value) -> bool {
    metadata.as_map().is_some() && metadata.get("name").is_null_or_zero()
}
