//! The resources that manage a part of someone else's object, by server-side apply.

mod part;
mod target;

use generated::kubernetes::{Handler, Special};
use http::Method;
use keelson_plugin::{Instance, Outcome};
use keelson_schema::{
    Diagnostic, Json, JsonMap, Observation, Ownership, Record, Value, expand, flatten, put_at, settle,
};

use self::part::{Part, parts};
use super::applied::fields::FieldSets;
use super::cluster::{Answer, ApiError, Cluster, Payload, Reason};
use super::hooks::Change;
use super::refusal::{failure_on, warnings};
use super::target::Target;
use super::write::conflict_delays;
use crate::private::Private;

pub fn validate(handler: Handler, config: &Value) -> Option<Diagnostic> {
    let [one, other] = match handler {
        Handler::Annotations => ["annotations", "template_annotations"],
        Handler::Env => ["container", "init_container"],
        _ => return None,
    };
    let has_neither = config.get(one).is_null() && config.get(other).is_null();
    has_neither.then(|| Diagnostic::error("Missing argument", format!("Set {one} or {other}.")))
}

/// Shows only the members that the state has: the rest are others'.
pub async fn read(cluster: &Cluster, special: &Special<Handler>, current: Instance) -> Result<Instance, Diagnostic> {
    let private = Private::decode(&current.private)?;
    let Some((target, live)) = target::reference(special.handler, &current.state)?.fetch(cluster).await? else {
        return Ok(Instance::default());
    };
    let patcher = Patcher::new(cluster, special, &current.state, target);
    let observation = Observation {
        object: &patcher.view(&live),
        ownership: Ownership::new(Vec::new(), Vec::new()),
        is_ignored: &|_, _| false,
    };
    let (state, record) = keelson_schema::refresh(&special.schema, &observation, &current.state, &private.record);
    Ok(Instance { state, private: private.with_record(record).encode(), identity: Value::Null })
}

pub async fn apply(
    cluster: &Cluster,
    special: &Special<Handler>,
    change: Change<'_>,
    record: &Record,
) -> Result<Outcome<(Value, Record)>, Diagnostic> {
    let (Change { prior, planned, .. }, block) = (change, special.schema.block);
    let state = if planned.is_null() { prior } else { planned };
    let target = target::reference(special.handler, state)?.resolve(cluster).await?;
    let patcher = Patcher::new(cluster, special, state, target);
    let [old, new] = [prior, planned].map(|state| Json::Object(expand(block, state, record)));
    let [old_manager, manager] =
        [prior, planned].map(|state| state.get("field_manager").as_text().unwrap_or("Terraform"));
    let force = planned.get("force").as_bool() == Some(true);
    if planned.is_null() {
        patcher.apply(old_manager, &old, &Json::Null, force).await?;
        return Ok(Outcome::default());
    }
    // The old manager makes the change, shares the result with the new one, and then lets go.
    let hands_over = !prior.is_null() && old_manager != manager;
    if hands_over {
        patcher.apply(old_manager, &old, &new, force).await?;
    }
    let missing = || {
        Diagnostic::error(
            format!("Cannot patch {}", patcher.target),
            "It does not exist. Check its name, or make this resource depend on what creates it.",
        )
    };
    let answer = patcher.apply(manager, &old, &new, force).await?.ok_or_else(missing)?;
    if hands_over && !patcher.parts.iter().any(Part::is_atomic) {
        patcher.apply(old_manager, &new, &Json::Null, false).await?;
    }
    let mut diagnostics = warnings(&patcher.target, &answer);
    let [sent, stored] =
        [expand(block, planned, record), patcher.view(&Json::Object(answer.object))].map(|view| flatten(block, &view));
    let (mut state, record, found) = settle(block, planned, record, &sent, &stored);
    diagnostics.extend(found);
    if prior.is_null() {
        state.set_at(&["id"], Value::String(target::id(&patcher.target, special.handler, planned)));
    }
    Ok(Outcome { value: (state, record), diagnostics })
}

struct Patcher<'a> {
    cluster: &'a Cluster,
    target: Target,
    parts: Vec<Part>,
}

impl<'a> Patcher<'a> {
    fn new(cluster: &'a Cluster, special: &Special<Handler>, state: &Value, target: Target) -> Self {
        Patcher { cluster, parts: parts(special.handler, &target.kind, state), target }
    }

    async fn fetch(&self) -> Result<Option<Json>, Diagnostic> {
        self.target.get(self.cluster).await.map_err(|error| failure_on("read", &self.target, &error))
    }

    fn view(&self, live: &Json) -> JsonMap {
        self.parts.iter().map(|part| (part.key.to_owned(), part.read(live).clone())).collect()
    }

    /// Takes `old` and `new` as views. `None` if the object does not exist.
    async fn apply(&self, manager: &str, old: &Json, new: &Json, force: bool) -> Result<Option<Answer>, Diagnostic> {
        let (target, mut delays) = (&self.target, conflict_delays());
        let refused = |detail| Diagnostic::error(format!("Cannot patch {target}"), detail);
        let forces = force || self.parts.iter().any(Part::is_atomic);
        let url = target
            .collection()
            .url(Some(&target.name), &[("fieldManager", manager), ("force", if forces { "true" } else { "false" })]);
        loop {
            let Some(live) = self.fetch().await? else { return Ok(None) };
            let mut applied = applied_by(&live, manager);
            for part in &self.parts {
                let (old, new) = (&old[part.key], &new[part.key]);
                if let Some(objection) = part.objection(&live, old, new, force) {
                    return Err(refused(objection));
                }
                part.replace(&mut applied, &live, old, new);
            }
            // With the uid, an apply cannot bring back an object that has just been deleted.
            for pointer in ["/apiVersion", "/kind", "/metadata/name", "/metadata/uid", "/metadata/resourceVersion"] {
                put_at(&mut applied, pointer, live.pointer(pointer).cloned().unwrap_or_default());
            }
            let body = applied.as_object().cloned().unwrap_or_default();
            match (self.cluster.call(Method::PATCH, &url, Payload::Applied(&body)).await, delays.next()) {
                (Ok(answer), _) => return Ok(Some(answer)),
                (Err(ApiError::Refused { status, .. }), _)
                    if status.reason == Reason::Conflict && !status.details.causes.is_empty() =>
                {
                    return Err(refused(format!("{}\n\nTo take these fields over, set force = true.", status.message)));
                }
                (Err(error), Some(delay)) if error.is(&Reason::Conflict) => tokio::time::sleep(delay).await,
                (Err(error), _) => return Err(failure_on("patch", target, &error)),
            }
        }
    }
}

/// Server-side apply removes whatever its manager leaves out. Several resources may share a manager, so each sends the
/// others' part again.
fn applied_by(object: &Json, manager: &str) -> Json {
    let is_ours =
        |entry: &Json| entry["manager"] == manager && entry["operation"] == "Apply" && entry["subresource"].is_null();
    Some(FieldSets::of(object, is_ours)).filter(FieldSets::is_owned).map_or(Json::Null, |sets| sets.extract(object))
}
