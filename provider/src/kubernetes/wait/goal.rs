//! What a user asks to wait for: a rollout, conditions and the values of fields.

use keelson_schema::{Diagnostic, Json, JsonMap, Path, Value, go_regex};
use regex::Regex;

use super::definition::established;
use super::explain::Scope;
use super::progress::{Progress, done_if};
use super::rollout;
use super::waiter::Waiter;
use crate::common::quotes::blanked;
use crate::kubernetes::client::Cluster;
use crate::kubernetes::object::{Reference, Target, condition, has_condition};

const ROLLING: [&str; 3] = ["Deployment", "DaemonSet", "StatefulSet"];

/// All that must hold of an object.
pub struct Goal<'a> {
    rollout: bool,
    conditions: Vec<&'a Value>,
    patterns: Vec<Pattern<'a>>,
}

/// The regular expression that the value at one path must match.
struct Pattern<'a> {
    path: &'a str,
    pointer: String,
    regex: Regex,
}

impl<'a> Goal<'a> {
    /// The goal in the `wait` block and `wait_for`, for an object of `kind` if that is known.
    pub fn of_block(state: &'a Value, kind: Option<&str>) -> Result<Self, Diagnostic> {
        let at = |name| move |error: Diagnostic| error.at(Path::root(name));
        let block = state.get("wait").as_list().first().unwrap_or(state.get("wait"));
        let mut goal = Goal::of_attributes(block, kind).map_err(at("wait"))?;
        goal.patterns.extend(patterns(state.at(&["wait_for", "fields"])).map_err(at("wait_for"))?);
        Ok(goal)
    }

    /// The goal in the attributes `rollout`, `condition` and `fields`.
    pub fn of_attributes(wait: &'a Value, kind: Option<&str>) -> Result<Self, Diagnostic> {
        let rollout = wait.get("rollout").as_bool() == Some(true);
        if let Some(kind) = kind.filter(|kind| rollout && !ROLLING.contains(kind)) {
            return Err(invalid(format!("A {kind} has no rollout. Wait for a condition or for fields instead.")));
        }
        let conditions: Vec<_> =
            wait.get("condition").as_list().iter().filter(|each| each.as_map().is_some()).collect();
        if conditions.iter().any(|each| each.get("type").is_null_or_zero()) {
            return Err(invalid("A condition needs a type.".to_owned()));
        }
        Ok(Goal { rollout, conditions, patterns: patterns(wait.get("fields"))? })
    }

    /// Waits for the object that has just been written, and for a CRD to be established.
    pub async fn wait(&self, waiter: &mut Waiter<'_>) -> Result<(), Diagnostic> {
        let target = waiter.target.clone();
        if target.is_definition() {
            waiter.until("become established", Scope::Object, established).await?;
        }
        if self.rollout {
            waiter.until("roll out", Scope::Pods, rollout::of_kind(&target.kind, &waiter.latest)).await?;
        }
        if self.patterns.is_empty() && self.conditions.is_empty() {
            return Ok(());
        }
        let counts_generations = counts_generations(waiter.cluster, &target).await;
        waiter
            .until("become ready", self.scope(&target), |object| self.check_values(&target, object, counts_generations))
            .await
    }

    /// One check for the whole goal, for an object that someone else writes.
    pub async fn check<'b>(
        &'b self,
        cluster: &Cluster,
        target: &'b Target,
    ) -> impl Fn(&Json) -> Progress + Sync + use<'a, 'b> {
        let counts_generations = counts_generations(cluster, target).await;
        let rolled_out = rollout::of_kind(&target.kind, &JsonMap::new());
        move |object| {
            let readiness = match () {
                () if !object["metadata"]["deletionTimestamp"].is_null() => done_if(false, "It is being deleted."),
                () if target.is_definition() => established(object),
                () if self.rollout => rolled_out(object),
                () => Progress::Done,
            };
            match readiness {
                Progress::Done => self.check_values(target, object, counts_generations),
                unready => unready,
            }
        }
    }

    /// Where to look for the cause of a failure.
    pub fn scope(&self, target: &Target) -> Scope {
        if self.rollout || target.is("batch", "Job") { Scope::Pods } else { Scope::Object }
    }

    fn check_values(&self, target: &Reference, object: &Json, counts_generations: bool) -> Progress {
        let is_stale = |part: &Json| {
            let seen = [part, &object["status"]].into_iter().find_map(|part| part["observedGeneration"].as_i64());
            counts_generations && seen.is_some_and(|seen| Some(seen) < object["metadata"]["generation"].as_i64())
        };
        let conditions = self.conditions.iter().filter_map(|wanted| unmet_condition(object, wanted, is_stale));
        let fields = self.patterns.iter().filter_map(|pattern| pattern.unmet(object, is_stale(&Json::Null)));
        let unmet: Vec<_> = conditions.chain(fields).collect();
        match end_of(target, object).filter(|_| !unmet.is_empty()) {
            Some(end) => Progress::Failed(format!("It has {end}.\n{}", unmet.join("\n"))),
            None => done_if(unmet.is_empty(), unmet.join("\n")),
        }
    }
}

/// Whether a status can be held against the generation. Without the subresource, writing the status makes a new one too.
async fn counts_generations(cluster: &Cluster, target: &Target) -> bool {
    cluster.has_status_subresource(target.collection()).await.unwrap_or(true)
}

fn invalid(detail: String) -> Diagnostic {
    Diagnostic::error("Invalid wait", detail)
}

fn patterns(fields: &Value) -> Result<Vec<Pattern<'_>>, Diagnostic> {
    let mut all = Vec::new();
    for (path, expression) in fields.as_map().into_iter().flatten() {
        let refused = |problem: &str| invalid(format!("For {path:?}: {problem}"));
        let expression = expression.as_str().filter(|expression| *expression != "*").unwrap_or_default();
        let place = Path::parse(path).ok_or_else(|| refused("write a path such as status.items[0].ready."))?;
        let regex =
            go_regex(expression).map_err(|error| refused(error.to_string().lines().last().unwrap_or_default()))?;
        all.push(Pattern { path, pointer: place.pointer(), regex });
    }
    Ok(all)
}

/// How a Job or a pod has ended, after which its status stays as it is.
fn end_of(target: &Reference, object: &Json) -> Option<&'static str> {
    let (is_job, is_pod, phase) = (target.is("batch", "Job"), target.is("", "Pod"), &object["status"]["phase"]);
    if (is_job && has_condition(object, "Failed")) || (is_pod && phase == "Failed") {
        return Some("failed");
    }
    ((is_job && has_condition(object, "Complete")) || (is_pod && phase == "Succeeded")).then_some("finished")
}

fn unmet_condition(object: &Json, wanted: &Value, is_stale: impl Fn(&Json) -> bool) -> Option<String> {
    let (kind, status) = (wanted.get("type").as_str()?, wanted.get("status").as_text().unwrap_or("True"));
    let found = condition(object, kind);
    match found["status"].as_str() {
        None => Some(format!("It has no condition {kind}.")),
        Some(_) if is_stale(found) => Some(format!("Its condition {kind} is about an earlier version.")),
        Some(now) => (now != status).then(|| format!("Its condition {kind} is {now}, not {status}.")),
    }
}

impl Pattern<'_> {
    fn unmet(&self, object: &Json, is_status_stale: bool) -> Option<String> {
        let Pattern { path, regex, .. } = self;
        let Some(value) = object.pointer(&self.pointer).filter(|value| !value.is_null()) else {
            return Some(format!("It has no {path}."));
        };
        let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        let is_status = self.pointer.starts_with("/status/");
        if is_status && is_status_stale {
            return Some(format!("Its {path} is about an earlier version."));
        }
        // Any other value may be a sensitive one.
        let shown = if is_status { format!(" is {:?}, which", blanked(&text)) } else { String::new() };
        (!regex.is_match(&text)).then(|| format!("Its {path}{shown} does not match."))
    }
}
