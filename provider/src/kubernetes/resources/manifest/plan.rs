//! Validates and plans a manifest.

use keelson_schema::{Diagnostic, Json, Path, Value, take_at};

use super::body::traits;
use super::private::{Private, Provenance};
use super::state::{configured_reference, edits_claim_templates, intent, known_uid, stored_reference, uid};
use super::{Manifest, planned_object};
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
    let mut found = Vec::from_iter(Goal::of_block(config, manifest.get("kind").as_str()).err());
    let invalid = |name, detail: String| Diagnostic::error(format!("Invalid {name}"), detail).at(Path::root(name));
    let paths = config.get("computed_fields").as_list().iter().filter_map(Value::as_str);
    found.extend(paths.filter(|path| Path::parse(path).is_none()).map(|path| {
        invalid("computed_fields", format!("{path:?} is not a path such as spec.replicas or metadata.labels[\"a.b\"]."))
    }));
    let lacks = |object: &Value, key| {
        *object != Value::Unknown && *object.get(key) != Value::Unknown && object.get(key).as_text().is_none()
    };
    let metadata = manifest.get("metadata");
    let problem = match manifest {
        Value::Unknown => None,
        Value::String(_) => Some("It must be an object. Pass YAML text through yamldecode()."),
        _ if lacks(manifest, "apiVersion") => Some("It needs an apiVersion, as a string."),
        _ if lacks(manifest, "kind") => Some("It needs a kind, as a string."),
        _ if lacks(metadata, "name") && lacks(metadata, "generateName") => {
            Some("It needs a metadata.name, as a string.")
        }
        _ => None,
    };
    found.extend(problem.map(|problem| invalid("manifest", problem.to_owned())));
    if problem.is_none() && manifest.get("apiVersion").as_str().is_some() {
        let [api_version, kind] = ["apiVersion", "kind"].map(|key| manifest.get(key).as_str().unwrap_or_default());
        let named =
            Reference::new(api_version, kind, metadata.get("namespace").as_text(), metadata.get("name").as_text());
        found.extend(named.err().map(|error| error.at(Path::root("manifest"))));
    }
    if data_size::applies_to(&traits(manifest)) {
        found.extend(data_size::check_object(&manifest.to_json()).map(|error| error.at(Path::root("manifest"))));
    }
    found
}

pub async fn plan(review: &Review<'_, Manifest>) -> Result<Draft<Private>, Diagnostic> {
    let Review { session, request: PlanRequest { prior, config, .. }, .. } = *review;
    let (old, new) = (prior.get("manifest"), config.get("manifest"));
    let kept = |(name, value): (&String, &Value)| {
        (name.clone(), if ["manifest", "object"].contains(&name.as_str()) { prior.get(name) } else { value }.clone())
    };
    let state = config.as_map().map(|all| Value::Map(all.iter().map(kept).collect())).unwrap_or_default();
    let mut draft = Draft { state, ..review.request.draft() };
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
    let verdict = match () {
        () if config.is_null() => Verdict::default(),
        () if draft.state == *prior => check_served(session, prior).await?,
        () if !config.get("object").is_null() => {
            let detail = "The provider fills it in. Remove it from the configuration.";
            return Err(Diagnostic::error("The object cannot be set", detail).at(Path::root("object")));
        }
        () if prior.is_null() => {
            draft.state.set_at(&["object"], planned_object::of_new(new));
            let is_known = !new.has_unknown() && !config.get("field_manager").has_unknown();
            let mut verdict = if is_known {
                decide(session, &intent(prior, config, &draft.private)?, &Json::Null).await
            } else {
                Verdict::default()
            };
            verdict.diagnostics.extend(default_namespace(session, config).await);
            verdict
        }
        () => {
            // An unknown value may turn out unchanged, and an `object` without a uid would then stay so.
            let is_certain = (uid(prior).is_some() || !config.has_unknown()) && !edits_claim_templates(prior, config);
            let uid = known_uid(prior, &draft.private).filter(|_| is_certain);
            let object = planned_object::of_update(prior.get("object"), old, draft.state.get("manifest"), uid);
            draft.state.set_at(&["object"], object);
            if is_same_manifest { Verdict::default() } else { judge_update(review, &draft.private).await? }
        }
    };
    verdict.add_to(&mut draft, &Path::root("manifest"));
    Ok(draft)
}

/// Whether a manifest that reads differently from the state's asks for the object as it is.
async fn means_no_change(review: &Review<'_, Manifest>, private: &Private) -> Result<bool, Diagnostic> {
    let Review { session, request, .. } = *review;
    let [mut old, mut new] = [request.prior, request.config].map(|state| state.get("manifest").to_json());
    secret::release_null_data(&mut old, &new);
    if private.manifest != Provenance::Derived {
        new.as_object_mut()
            .into_iter()
            .for_each(|new| new.retain(|key, part| !part.is_null() || old.get(key).is_some()));
        return Ok(secret::is_secret(&new) && old == new);
    }
    let stored = stored_reference(request.prior)?;
    if configured_reference(request.config).is_none_or(|configured| configured.key() != stored.key()) {
        return Ok(false);
    }
    let live = if secret::is_secret(&new) {
        let found = session.ask_best_effort(|cluster| stored.fetch(cluster)).await.and_then(Result::ok).flatten();
        found.map(|(_, live)| live).unwrap_or_default()
    } else {
        request.prior.get("object").to_json()
    };
    let mut wanted = as_sent(&new);
    for pointer in ["/status", "/metadata/namespace", &last_applied()] {
        [&mut wanted, &mut old].into_iter().for_each(|manifest| drop(take_at(manifest, pointer)));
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
    let reference = configured_reference(config)
        .filter(|_| metadata.as_map().is_some() && metadata.get("namespace").is_null_or_zero())?;
    let is_namespaced = match reference.built_in() {
        Some(kind) => kind.namespaced,
        None => session.ask_best_effort(|cluster| reference.served(cluster)).await?.ok()??.namespace.is_some(),
    };
    let detail =
        format!("{reference} names none. Set metadata.namespace, to {DEFAULT_NAMESPACE:?} if that is what you want.");
    is_namespaced
        .then(|| Diagnostic::warning(format!("A manifest goes to the namespace {DEFAULT_NAMESPACE:?}"), detail))
}

/// Fails an unchanged manifest whose version is gone. A refresh lets that pass, so that the manifest can be moved to
/// another.
async fn check_served(session: &Session, state: &Value) -> Result<Verdict, Diagnostic> {
    let reference = &stored_reference(state)?;
    let Some(cluster) = session.connected().filter(|_| !session.is_changing_group(reference.group())) else {
        return Ok(Verdict::default());
    };
    if cluster.is_known_to_lack(&reference.api_version, &reference.kind).await {
        return Ok(failure_on("plan", reference, &reference.unserved(cluster).await).into());
    }
    Ok(Verdict::default())
}

/// Decides between an update, a replacement and a refusal.
async fn judge_update(review: &Review<'_, Manifest>, private: &Private) -> Result<Verdict, Diagnostic> {
    let Review { session, request: PlanRequest { prior, identity, config, .. }, .. } = *review;
    let (old, new) = (prior.get("manifest").inner(), config.get("manifest").inner());
    let (stored, metadata) = (stored_reference(prior)?, new.get("metadata"));
    let has_namespace = match stored.built_in() {
        Some(kind) => kind.namespaced,
        None if identity.is_null() => stored.namespace.is_some(),
        None => !identity.get("namespace").is_null(),
    };
    let namespace = match metadata.get("namespace") {
        _ if !has_namespace || *new == Value::Unknown || *metadata == Value::Unknown => None,
        Value::Unknown => None,
        given => Some(given.as_text().unwrap_or(DEFAULT_NAMESPACE)),
    };
    let is_generated = metadata.as_map().is_some() && metadata.get("name").is_null_or_zero();
    let prefix = prior.get("object").inner().at(&["metadata", "generateName"]);
    // Another version of the group is the same object.
    let is_another = new.get("apiVersion").as_str().is_some_and(|api_version| group(api_version) != stored.group())
        || new.get("kind").as_str().is_some_and(|kind| kind != stored.kind)
        || metadata.get("name").as_text().is_some_and(|name| name != stored.name)
        || namespace.is_some_and(|namespace| namespace != stored.namespace.as_deref().unwrap_or(DEFAULT_NAMESPACE))
        || (is_generated && metadata.get("generateName").as_str().is_some_and(|new| Some(new) != prefix.as_str()));
    let is_unnamed = *metadata.get("name") == Value::Unknown
        || (has_namespace && *metadata.get("namespace") == Value::Unknown)
        || (is_generated && *metadata.get("generateName") == Value::Unknown);
    if is_another || (is_unnamed && !review.holds_data().await) {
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
    let is_known = !new.has_unknown() && !config.get("field_manager").has_unknown();
    Ok(match verdict.decision {
        _ if is_known => verdict,
        Decision::Replace => Decision::Replace.into(),
        _ => Verdict::default(),
    })
}
