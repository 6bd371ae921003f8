//! The `wait` block and `wait_for`.

use keelson_schema::{Diagnostic, Json, Path, Value, go_regex};
use regex::Regex;

use super::definition::established;
use super::explain::Scope;
use super::progress::{Progress, done_if};
use super::rollout;
use super::waiter::Waiter;
use crate::common::quotes::blanked;
use crate::kubernetes::object::{Reference, condition, has_condition};

const ROLLING: [&str; 3] = ["Deployment", "DaemonSet", "StatefulSet"];

struct Pattern<'a> {
    path: &'a str,
    pointer: String,
    regex: Regex,
}

pub fn validate(config: &Value, kind: Option<&str>) -> Vec<Diagnostic> {
    let is_asked = config.at(&["wait", "rollout"]).as_bool() == Some(true);
    let cannot_roll = kind.filter(|kind| is_asked && !ROLLING.contains(kind)).map(|kind| {
        let detail = format!("A {kind} has no rollout. Wait for a condition or for fields instead.");
        Diagnostic::error("Invalid wait", detail).at(Path::root("wait"))
    });
    let untyped = conditions(config).any(|each| each.get("type").is_null_or_zero());
    let untyped =
        untyped.then(|| Diagnostic::error("Invalid wait", "A condition needs a type.").at(Path::root("wait")));
    patterns(config).err().into_iter().chain(cannot_roll).chain(untyped).collect()
}

/// Waits for all that `state` asks for, and for a CRD to be established.
pub async fn wait(waiter: &mut Waiter<'_>, state: &Value) -> Result<(), Diagnostic> {
    if waiter.target.is_definition() {
        waiter.until("become established", Scope::Object, established).await?;
    }
    match waiter.target.kind.as_str() {
        _ if state.at(&["wait", "rollout"]).as_bool() != Some(true) => {}
        "Deployment" => waiter.until("roll out", Scope::Pods, rollout::deployment(&waiter.latest)).await?,
        "DaemonSet" => waiter.until("roll out", Scope::Pods, rollout::daemon_set).await?,
        "StatefulSet" => waiter.until("roll out", Scope::Pods, rollout::stateful_set).await?,
        _ => {}
    }
    let patterns = patterns(state)?;
    if patterns.is_empty() && conditions(state).next().is_none() {
        return Ok(());
    }
    // Without the subresource, writing the status makes a new generation too.
    let counts_generations = waiter.cluster.has_status_subresource(waiter.target.collection()).await.unwrap_or(true);
    let target = waiter.target.clone();
    let check = |object: &Json| {
        let is_stale = |part: &Json| {
            let seen = [part, &object["status"]].into_iter().find_map(|part| part["observedGeneration"].as_i64());
            counts_generations && seen.is_some_and(|seen| Some(seen) < object["metadata"]["generation"].as_i64())
        };
        let unmet = conditions(state).filter_map(|wanted| unmet_condition(object, wanted, is_stale));
        let unmet: Vec<_> =
            unmet.chain(patterns.iter().filter_map(|pattern| pattern.unmet(object, is_stale(&Json::Null)))).collect();
        match end_of(&target, object).filter(|_| !unmet.is_empty()) {
            Some(end) => Progress::Failed(format!("It has {end}.\n{}", unmet.join("\n"))),
            None => done_if(unmet.is_empty(), unmet.join("\n")),
        }
    };
    waiter.until("become ready", if target.is("batch", "Job") { Scope::Pods } else { Scope::Object }, check).await
}

/// How a Job or a pod has ended, after which its status stays as it is.
fn end_of(target: &Reference, object: &Json) -> Option<&'static str> {
    let (is_job, is_pod, phase) = (target.is("batch", "Job"), target.is("", "Pod"), &object["status"]["phase"]);
    if (is_job && has_condition(object, "Failed")) || (is_pod && phase == "Failed") {
        return Some("failed");
    }
    ((is_job && has_condition(object, "Complete")) || (is_pod && phase == "Succeeded")).then_some("finished")
}

fn conditions(state: &Value) -> impl Iterator<Item = &Value> {
    state.at(&["wait", "condition"]).as_list().iter().filter(|each| each.as_map().is_some())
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

fn patterns(state: &Value) -> Result<Vec<Pattern<'_>>, Diagnostic> {
    let mut all = Vec::new();
    for name in ["wait", "wait_for"] {
        for (path, expression) in state.at(&[name, "fields"]).as_map().into_iter().flatten() {
            let invalid =
                |problem| Diagnostic::error("Invalid wait", format!("For {path:?}: {problem}")).at(Path::root(name));
            let expression = expression.as_str().filter(|expression| *expression != "*").unwrap_or_default();
            all.push(Pattern {
                pointer: Path::parse(path)
                    .map(|path| path.pointer())
                    .ok_or_else(|| invalid("write a path such as status.items[0].ready.".to_owned()))?,
                regex: go_regex(expression)
                    .map_err(|error| invalid(error.to_string().lines().last().unwrap_or_default().to_owned()))?,
                path,
            });
        }
    }
    Ok(all)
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
