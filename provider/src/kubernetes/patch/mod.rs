//! The resources that manage a part of someone else's object, by server-side apply.

mod part;
mod target;

use generated::kubernetes::{Handler, Special};
use http::Method;
use keelson_plugin::Outcome;
use keelson_schema::{
    Diagnostic, Json, JsonMap, Observation, Origins, Value, expand, flatten, put_at, state_after_apply,
};
use serde_json::json;

use self::part::{Part, parts};
use super::applied::sharing::{Tidying, applied_sets, applied_values, mark_as_patched};
use super::cluster::{Answer, ApiError, Cluster, Payload, Reason};
use super::hooks::data_size::DataSize;
use super::hooks::{Change, Lens};
use super::managers::DEFAULT_MANAGER;
use super::refusal::{failure_on, warnings};
use super::session::Session;
use super::target::Target;
use super::write::conflict_delays;
use crate::json::into_map;
use crate::private::Private;
use crate::quotes::blanked;

pub fn validate(handler: Handler, config: &Value) -> Option<Diagnostic> {
    let [one, other] = match handler {
        Handler::Annotations => ["annotations", "template_annotations"],
        Handler::Env => ["container", "init_container"],
        Handler::ConfigMapData | Handler::SecretData => return DataSize.validate(config).pop(),
        _ => return None,
    };
    let has_neither = config.get(one).is_null() && config.get(other).is_null();
    has_neither.then(|| Diagnostic::error("Missing argument", format!("Set {one} or {other}.")))
}

/// Shows only the members that the state has: the rest are others'.
pub async fn read(
    cluster: &Cluster,
    special: &Special<Handler>,
    prior: &Value,
    private: &mut Private,
) -> Result<Value, Diagnostic> {
    let Some((target, live)) = target::reference(special.handler, prior)?.fetch(cluster).await? else {
        return Ok(Value::Null);
    };
    let view = Patcher::new(cluster, special, prior, target).view(&live);
    let (state, origins) =
        keelson_schema::refresh(&special.schema, &Observation::unowned(&view), prior, &private.origins);
    *private = private.with_origins(origins);
    Ok(state)
}

pub async fn apply(
    session: &Session,
    special: &Special<Handler>,
    change: Change<'_>,
    origins: &Origins,
    private: &mut Private,
) -> Result<Outcome<(Value, Origins)>, Diagnostic> {
    let (cluster, found) = (session.cluster().await?, &mut private.found_taints);
    let (Change { prior, planned, .. }, block) = (change, special.schema.block);
    let state = if planned.is_null() { prior } else { planned };
    let target = target::reference(special.handler, state)?.resolve(cluster).await?;
    let _turn = session.lock(&target).await;
    let patcher = Patcher::new(cluster, special, state, target);
    let [old, new] = [prior, planned].map(|state| Json::Object(expand(block, state, origins)));
    let [old_manager, manager] =
        [prior, planned].map(|state| state.get("field_manager").as_text().unwrap_or(DEFAULT_MANAGER));
    let force = planned.get("force").as_bool() == Some(true);
    if planned.is_null() {
        patcher.apply(old_manager, &old, &Json::Null, force, found).await?;
        return Ok(Outcome::default());
    }
    // The old manager makes the change, shares the result with the new one, and then lets go.
    let hands_over = !prior.is_null() && old_manager != manager;
    if hands_over {
        patcher.apply(old_manager, &old, &new, force, found).await?;
    }
    let missing = || {
        Diagnostic::error(
            format!("Cannot patch {}", patcher.target),
            "It does not exist. Check its name, or make this resource depend on what creates it.",
        )
    };
    let answer = patcher.apply(manager, &old, &new, force, found).await?.ok_or_else(missing)?;
    if hands_over && !patcher.parts.iter().any(Part::is_atomic) {
        patcher.apply(old_manager, &new, &Json::Null, false, found).await?;
    }
    let mut diagnostics = warnings(&patcher.target, &answer);
    let [sent, stored] =
        [expand(block, planned, origins), patcher.view(&Json::Object(answer.object))].map(|view| flatten(block, &view));
    let (mut state, origins, settled) = state_after_apply(block, planned, origins, &sent, &stored);
    diagnostics.extend(settled);
    if prior.is_null() {
        state.set_at(&["id"], Value::String(target::id(&patcher.target, special.handler, planned)));
    }
    Ok(Outcome { value: (state, origins), diagnostics })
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

    /// Takes `old` and `new` as views, and keeps [`Private::found_taints`]. `None` if the object does not exist.
    async fn apply(
        &self,
        manager: &str,
        old: &Json,
        new: &Json,
        force: bool,
        found: &mut Vec<Json>,
    ) -> Result<Option<Answer>, Diagnostic> {
        let (target, mut delays, mut has_cleared) = (&self.target, conflict_delays(), false);
        let refused = |detail| Diagnostic::error(format!("Cannot patch {target}"), detail);
        let forces = force || self.parts.iter().any(Part::is_atomic);
        let url =
            |query: &[_]| target.collection().url(Some(&target.name), &[&[("fieldManager", manager)], query].concat());
        loop {
            let Some(live) = self.fetch().await? else { return Ok(None) };
            let (mut applied, mut clearing, mut now_found) =
                (applied_values(&applied_sets(&live, manager, None), &live), None, found.clone());
            for part in &self.parts {
                let (old, new) = (&old[part.key], &new[part.key]);
                if let Some(objection) = part.objection(&applied, &live, old, new, force) {
                    return Err(refused(objection));
                }
                clearing =
                    clearing.or_else(|| part.other_sources_cleared(&live, new).filter(|_| force && !has_cleared));
                part.replace(&mut applied, &live, old, &part.with_found(&live, old, new, &mut now_found));
            }
            let (is_clearing, is_patched) = (clearing.is_some(), applied != json!({}));
            if is_patched {
                mark_as_patched(&mut applied, &live, manager);
            }
            let mut body = clearing.unwrap_or(applied);
            // With the uid, an apply cannot bring back an object that has just been deleted.
            for pointer in ["/apiVersion", "/kind", "/metadata/name", "/metadata/uid", "/metadata/resourceVersion"] {
                put_at(&mut body, pointer, live.pointer(pointer).cloned().unwrap_or_default());
            }
            let body = into_map(body);
            let (url, payload) = match is_clearing {
                true => (url(&[]), Payload::MergePatch(&body)),
                false => (url(&[("force", if forces { "true" } else { "false" })]), Payload::Applied(&body)),
            };
            match (self.cluster.call(Method::PATCH, &url, payload).await, delays.next()) {
                (Ok(_), _) if is_clearing => has_cleared = true,
                (Ok(answer), _) => {
                    *found = now_found;
                    let is_spent =
                        |entry: &Json| has_cleared && entry["manager"] == manager && entry["operation"] == "Update";
                    Tidying { manager, is_spent: &is_spent, is_patched }.run(self.cluster, target, &answer).await;
                    return Ok(Some(answer));
                }
                (Err(ApiError::Refused { status, .. }), _)
                    if status.reason == Reason::Conflict && !status.details.causes.is_empty() =>
                {
                    return Err(refused(format!(
                        "{}\n\nTo take these fields over, set force = true.",
                        blanked(&status.message)
                    )));
                }
                (Err(error), Some(delay)) if error.is(&Reason::Conflict) => tokio::time::sleep(delay).await,
                (Err(error), _) => return Err(failure_on("patch", target, &error)),
            }
        }
    }
}
