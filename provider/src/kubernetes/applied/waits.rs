//! The `wait` block and `wait_for`.

use keelson_schema::{Diagnostic, Json, Path, Value};
use regex::Regex;

use super::pointer;
use crate::kubernetes::conditions::condition;
use crate::kubernetes::definition::established;
use crate::kubernetes::explain::Scope;
use crate::kubernetes::hooks::rollout;
use crate::kubernetes::wait::{Progress, Waiter, done_if};

struct Pattern<'a> {
    path: &'a str,
    pointer: String,
    regex: Regex,
}

pub fn validate(config: &Value, kind: Option<&str>) -> Vec<Diagnostic> {
    let is_asked = config.at(&["wait", "rollout"]).as_bool() == Some(true);
    let cannot_roll = kind.filter(|kind| is_asked && rollout_of(kind).is_none()).map(|kind| {
        let detail = format!("A {kind} has no rollout. Wait for a condition or for fields instead.");
        Diagnostic::error("Invalid wait", detail).at(Path::root("wait"))
    });
    let untyped = conditions(config).any(|each| each.get("type").is_null_or_zero());
    let untyped =
        untyped.then(|| Diagnostic::error("Invalid wait", "A condition needs a type.").at(Path::root("wait")));
    patterns(config).err().into_iter().chain(cannot_roll).chain(untyped).collect()
}

pub async fn wait(waiter: &mut Waiter<'_>, state: &Value) -> Result<(), Diagnostic> {
    if waiter.target.is_definition() {
        waiter.until("become established", Scope::Object, established).await?;
    }
    if let Some(check) =
        rollout_of(&waiter.target.kind).filter(|_| state.at(&["wait", "rollout"]).as_bool() == Some(true))
    {
        waiter.until("roll out", Scope::Pods, check).await?;
    }
    let patterns = patterns(state)?;
    let check = |object: &Json| {
        let unmet = conditions(state).filter_map(|wanted| unmet_condition(object, wanted));
        let unmet: Vec<_> = unmet.chain(patterns.iter().filter_map(|pattern| pattern.unmet(object))).collect();
        done_if(unmet.is_empty(), unmet.join("\n"))
    };
    waiter.until("become ready", Scope::Object, check).await
}

fn rollout_of(kind: &str) -> Option<fn(&Json) -> Progress> {
    match kind {
        "Deployment" => Some(rollout::deployment),
        "DaemonSet" => Some(rollout::daemon_set),
        "StatefulSet" => Some(rollout::stateful_set),
        _ => None,
    }
}

fn conditions(state: &Value) -> impl Iterator<Item = &Value> {
    state.at(&["wait", "condition"]).as_list().iter().filter(|each| each.as_map().is_some())
}

fn unmet_condition(object: &Json, wanted: &Value) -> Option<String> {
    let (kind, status) = (wanted.get("type").as_str()?, wanted.get("status").as_text().unwrap_or("True"));
    let found = condition(object, kind);
    let is_stale =
        found["observedGeneration"].as_i64().is_some_and(|seen| Some(seen) < object["metadata"]["generation"].as_i64());
    match found["status"].as_str() {
        None => Some(format!("It has no condition {kind}.")),
        Some(_) if is_stale => Some(format!("Its condition {kind} is about an earlier version.")),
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
                pointer: pointer::parse(path)
                    .ok_or_else(|| invalid("write a path such as status.items[0].ready.".to_owned()))?,
                regex: Regex::new(expression).map_err(|error| invalid(error.to_string()))?,
                path,
            });
        }
    }
    Ok(all)
}

impl Pattern<'_> {
    fn unmet(&self, object: &Json) -> Option<String> {
        let Pattern { path, regex, .. } = self;
        let Some(value) = object.pointer(&self.pointer).filter(|value| !value.is_null()) else {
            return Some(format!("It has no {path}."));
        };
        let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        let shown = if object["kind"] == "Secret" { String::new() } else { format!(" is {text:?}, which") };
        (!regex.is_match(&text)).then(|| format!("Its {path}{shown} does not match {:?}.", regex.as_str()))
    }
}
