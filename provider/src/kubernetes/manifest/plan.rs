//! Validates and plans a manifest.

use keelson_plugin::{Instance, Outcome, Planned};
use keelson_schema::{Diagnostic, Path, Value};

use super::{TYPE_NAME, forecast, intent, stored_reference, uid};
use crate::kubernetes::address::DEFAULT_NAMESPACE;
use crate::kubernetes::applied::rehearse::Verdict;
use crate::kubernetes::applied::{pointer, waits};
use crate::kubernetes::definition::{Fate, foresee};
use crate::kubernetes::refusal::failure_on;
use crate::kubernetes::session::Session;
use crate::kubernetes::target::{Reference, group};
use crate::private::Private;

pub fn validate(config: &Value) -> Vec<Diagnostic> {
    let manifest = config.get("manifest").inner();
    let mut found = waits::validate(config, manifest.get("kind").as_str());
    let invalid = |name, detail: String| Diagnostic::error(format!("Invalid {name}"), detail).at(Path::root(name));
    let paths = config.get("computed_fields").as_list().iter().filter_map(Value::as_str);
    found.extend(paths.filter(|path| pointer::parse(path).is_none()).map(|path| {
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
        found.extend(Reference::of_object(&manifest.to_json()).err().map(|error| error.at(Path::root("manifest"))));
    }
    found
}

pub async fn plan(session: &Session, prior: Instance, config: Value) -> Result<Outcome<Planned>, Diagnostic> {
    let (old, new) = (prior.state.get("manifest"), config.get("manifest"));
    let is_same_manifest = !new.has_unknown() && !old.is_null() && old.to_json() == new.to_json();
    let mut planned = config.clone();
    if is_same_manifest {
        planned.set_at(&["manifest"], old.clone());
    }
    planned.set_at(&["object"], prior.state.get("object").clone());
    let (fate, mut verdict) = match () {
        () if config.is_null() => (Fate::Deleted, Verdict::default()),
        () if planned == prior.state => (Fate::Kept, check_served(session, &prior.state).await?),
        () if !config.get("object").is_null() => {
            let detail = "The provider fills it in. Remove it from the configuration.";
            return Err(Diagnostic::error("The object cannot be set", detail).at(Path::root("object")));
        }
        () if prior.state.is_null() => {
            planned.set_at(&["object"], forecast::of_new(new));
            let is_known = !new.has_unknown() && !config.get("field_manager").has_unknown();
            (
                Fate::Created,
                if is_known { intent(&prior.state, &config)?.rehearse(session).await } else { Verdict::default() },
            )
        }
        () => {
            // An unknown value may turn out unchanged, and `object` would then stay without a uid.
            let live_uid = if config.has_unknown() { None } else { missing_uid(session, &prior.state).await? };
            let object =
                forecast::of_update(prior.state.get("object"), old, planned.get("manifest"), live_uid.as_deref());
            planned.set_at(&["object"], object);
            let verdict =
                if is_same_manifest { Verdict::default() } else { judge_update(session, &prior, &config).await? };
            (if verdict.replaces { Fate::Deleted } else { Fate::Updated }, verdict)
        }
    };
    let subject =
        if prior.state.is_null() { Reference::of_object(&new.to_json()) } else { stored_reference(&prior.state) };
    if let Some(definition) = subject.ok().filter(Reference::is_definition) {
        verdict.diagnostics.extend(foresee(session, &definition.name, fate, TYPE_NAME).await);
    }
    let at_manifest =
        |diagnostic: Diagnostic| if config.is_null() { diagnostic } else { diagnostic.at(Path::root("manifest")) };
    let private = match fate {
        Fate::Deleted => missing_uid(session, &prior.state).await?.map(doom).unwrap_or_default(),
        // The second plan of a replacement.
        Fate::Created => prior.private,
        _ => Vec::new(),
    };
    let identity = if prior.state.is_null() { Value::Null } else { prior.identity };
    Ok(Outcome {
        value: Planned {
            instance: Instance { state: planned, private, identity },
            replace: verdict.replaces.then(|| Path::root("manifest")).into_iter().collect(),
        },
        diagnostics: verdict.diagnostics.into_iter().map(at_manifest).collect(),
    })
}

/// The live object's uid, if the state has none because the incumbent wrote it.
async fn missing_uid(session: &Session, state: &Value) -> Result<Option<String>, Diagnostic> {
    if uid(state).is_some() {
        return Ok(None);
    }
    let reference = stored_reference(state)?;
    let Some(Ok(Some((_, live)))) = session.consult(|cluster| reference.fetch(cluster)).await else { return Ok(None) };
    Ok(live["metadata"]["uid"].as_str().map(str::to_owned))
}

/// Private state that says which object is to go.
fn doom(uid: String) -> Vec<u8> {
    let mut private = Private::default();
    private.doomed_uid = Some(uid);
    private.encode()
}

/// A refresh lets a version that is gone pass, so that the manifest can be moved to another.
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

async fn judge_update(session: &Session, prior: &Instance, config: &Value) -> Result<Verdict, Diagnostic> {
    let (old, new) = (prior.state.get("manifest").inner(), config.get("manifest").inner());
    let (stored, metadata) = (stored_reference(&prior.state)?, new.get("metadata"));
    let has_namespace = match stored.built_in() {
        Some(kind) => kind.namespaced,
        None if prior.identity.is_null() => stored.namespace.is_some(),
        None => !prior.identity.get("namespace").is_null(),
    };
    let namespace = match metadata.get("namespace") {
        _ if !has_namespace || *new == Value::Unknown || *metadata == Value::Unknown => None,
        Value::Unknown => None,
        given => Some(given.as_text().unwrap_or(DEFAULT_NAMESPACE)),
    };
    let is_generated = metadata.as_map().is_some() && metadata.get("name").is_null_or_zero();
    let prefix = prior.state.get("object").inner().at(&["metadata", "generateName"]);
    // Another version of the group is the same object.
    let is_another = new.get("apiVersion").as_str().is_some_and(|api_version| group(api_version) != stored.group())
        || new.get("kind").as_str().is_some_and(|kind| kind != stored.kind)
        || metadata.get("name").as_text().is_some_and(|name| name != stored.name)
        || namespace.is_some_and(|namespace| namespace != stored.namespace.as_deref().unwrap_or(DEFAULT_NAMESPACE))
        || (is_generated && metadata.get("generateName").as_str().is_some_and(|new| Some(new) != prefix.as_str()));
    let is_unnamed = *metadata.get("name") == Value::Unknown
        || (has_namespace && *metadata.get("namespace") == Value::Unknown)
        || (is_generated && *metadata.get("generateName") == Value::Unknown);
    if is_another || (is_unnamed && !stored.holds_data()) {
        return Ok(Verdict { replaces: true, diagnostics: Vec::new() });
    }
    if is_unnamed {
        return Ok(intent(&prior.state, &prior.state)?
            .doubt("Its name or namespace is known only after apply.")
            .into());
    }
    if !new.has_unknown() && !config.get("field_manager").has_unknown() {
        return Ok(intent(&prior.state, config)?.rehearse(session).await);
    }
    // With the old values for the unknown ones, a refusal may be false. A known change to an immutable field is not.
    let mut assumed = config.clone();
    assumed.set_at(&["manifest"], assume_unchanged(new, old));
    Ok(Verdict { replaces: intent(&prior.state, &assumed)?.rehearse(session).await.replaces, diagnostics: Vec::new() })
}

fn assume_unchanged(new: &Value, old: &Value) -> Value {
    match new {
        Value::Unknown => old.clone(),
        Value::Map(map) => {
            Value::object(map.iter().map(|(key, item)| (key.as_str(), assume_unchanged(item, old.get(key)))))
        }
        Value::List(items) => {
            let before = |position| old.as_list().get(position).unwrap_or(&Value::Null);
            Value::List(
                items.iter().enumerate().map(|(position, item)| assume_unchanged(item, before(position))).collect(),
            )
        }
        known => known.clone(),
    }
}
