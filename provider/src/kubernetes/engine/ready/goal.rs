//! What a user asks to wait for: a rollout, conditions and the values of fields.

use generated::kubernetes::Traits;
use keelson_schema::{Diagnostic, Json, Path, Value, go_regex};
use regex::Regex;

use super::explain::Scope;
use super::generations;
use super::waiter::Waiter;
use crate::common::json::{items, text};
use crate::common::redaction::ServerText;
use crate::kubernetes::client::Cluster;
use crate::kubernetes::kinds::readiness::{Check, Generations, Progress, done_if, ending, has_rollout};
use crate::kubernetes::object::metadata::is_terminating;
use crate::kubernetes::object::{JsonPath, Reference, Target, condition, traits_of};

/// All that must hold of an object.
pub struct Goal<'a> {
    rollout: bool,
    conditions: Vec<&'a Value>,
    patterns: Vec<Pattern<'a>>,
}

/// The regular expression that each value at one path must match.
struct Pattern<'a> {
    path: &'a str,
    parsed: JsonPath,
    regex: Regex,
}

impl<'a> Goal<'a> {
    /// Gives the goal in the `wait` block and `wait_for`, for an object of `kind` if that is known.
    pub fn of_block(state: &'a Value, kind: Option<&str>) -> Result<Self, Diagnostic> {
        let at = |name| move |error: Diagnostic| error.at(Path::root(name));
        let block = state.get("wait").as_list().first().unwrap_or(state.get("wait"));
        let mut goal = Goal::of_attributes(block, kind).map_err(at("wait"))?;
        goal.patterns.extend(patterns(state.at(&["wait_for", "fields"])).map_err(at("wait_for"))?);
        Ok(goal)
    }

    /// Gives the goal in the attributes `rollout`, `condition` and `fields`.
    pub fn of_attributes(wait: &'a Value, kind: Option<&str>) -> Result<Self, Diagnostic> {
        let rollout = wait.get("rollout").as_bool() == Some(true);
        if let Some(kind) = kind
            && rollout
            && !has_rollout(&workload_traits(kind))
        {
            return Err(invalid(format!("A {kind} has no rollout. Wait for a condition or for fields instead.")));
        }
        let conditions: Vec<_> =
            wait.get("condition").as_list().iter().filter(|each| each.as_map().is_some()).collect();
        if conditions.iter().any(|each| each.get("type").is_null_or_zero()) {
            return Err(invalid("A condition needs a type.".to_owned()));
        }
        Ok(Goal { rollout, conditions, patterns: patterns(wait.get("fields"))? })
    }

    /// Waits for the object that has just been written.
    pub async fn wait(&self, waiter: &mut Waiter<'_>) -> Result<(), Diagnostic> {
        let has_values = !self.patterns.is_empty() || !self.conditions.is_empty();
        if !self.rollout && !has_values {
            return Ok(());
        }

        let target = waiter.target.clone();
        let generations = generations(waiter.cluster, &target).await;
        if self.rollout {
            let check = self.readiness(&target, &waiter.latest, generations);
            waiter.until("roll out", Scope::Pods, |object| check.progress(object)).await?;
        }
        if !has_values {
            return Ok(());
        }
        waiter.until("become ready", Scope::of(&target), |object| self.check_values(&target, object, generations)).await
    }

    /// Gives one check for the whole goal, for an object that someone else writes.
    pub async fn check<'b>(
        &'b self,
        cluster: &Cluster,
        target: &'b Target,
    ) -> impl Fn(&Json) -> Progress + Sync + use<'a, 'b> {
        let generations = generations(cluster, target).await;
        let readiness = self.readiness(target, &Json::Null, generations);
        let needs_readiness = self.rollout || target.is_definition();
        move |object| {
            let progress = if needs_readiness {
                readiness.progress(object)
            } else {
                done_if(!is_terminating(object), "It is being deleted.")
            };
            progress.and(|| self.check_values(target, object, generations))
        }
    }

    /// Gives the check of the rollout if the goal has one, or else that of the kind's own readiness.
    fn readiness(&self, target: &Target, first: &Json, generations: Generations) -> Check {
        let traits = if self.rollout { workload_traits(&target.kind) } else { target.traits() };
        Check::new(&traits, first, generations)
    }

    fn check_values(&self, target: &Reference, object: &Json, generations: Generations) -> Progress {
        let is_stale = |part: &Json| generations.is_stale(object, part);
        let conditions = self.conditions.iter().filter_map(|wanted| unmet_condition(object, wanted, is_stale));
        let fields = self.patterns.iter().filter_map(|pattern| pattern.unmet(object, is_stale(&object["status"])));
        let unmet: Vec<_> = conditions.chain(fields).collect();
        if unmet.is_empty() {
            return Progress::Done;
        }
        match ending(&target.traits(), object) {
            Some(end) => Progress::Failed(format!("It has {end}.\n{}", unmet.join("\n"))),
            None => Progress::Pending(unmet.join("\n")),
        }
    }
}

/// Gives the traits of the built-in kind of this name. A custom workload that takes the name has its status too.
fn workload_traits(kind: &str) -> Traits {
    traits_of("", kind)
}

fn invalid(detail: String) -> Diagnostic {
    Diagnostic::error("Invalid wait", detail)
}

fn patterns(fields: &Value) -> Result<Vec<Pattern<'_>>, Diagnostic> {
    let mut all = Vec::new();
    for (path, expression) in fields.as_map().into_iter().flatten() {
        let refused = |problem: &str| invalid(format!("For {path:?}: {problem}"));
        let expression = expression.as_str().filter(|expression| *expression != "*").unwrap_or_default();
        let parsed = path.parse().map_err(|problem| {
            refused(&format!("{problem}. Write a path as for kubectl, such as status.items[0].ready."))
        })?;
        let regex =
            go_regex(expression).map_err(|error| refused(error.to_string().lines().last().unwrap_or_default()))?;
        all.push(Pattern { path, parsed, regex });
    }
    Ok(all)
}

fn unmet_condition(object: &Json, wanted: &Value, is_stale: impl Fn(&Json) -> bool) -> Option<String> {
    let kind = wanted.get("type").as_str()?;
    let status = wanted.get("status").as_text().unwrap_or("True");
    // As in kubectl, case does not count.
    let mut all = items(&object["status"]["conditions"]);
    let found = match condition(object, kind) {
        Json::Null => all.find(|each| text(&each["type"]).eq_ignore_ascii_case(kind)).unwrap_or(&Json::Null),
        exact => exact,
    };
    match found["status"].as_str() {
        None => Some(format!("It has no condition {kind}.")),
        Some(_) if is_stale(found) => Some(format!("Its condition {kind} is about an earlier version.")),
        Some(now) => {
            (!now.eq_ignore_ascii_case(status)).then(|| format!("Its condition {kind} is {now}, not {status}."))
        }
    }
}

impl Pattern<'_> {
    fn unmet(&self, object: &Json, is_status_stale: bool) -> Option<String> {
        let Pattern { path, parsed, regex } = self;
        let mut values = parsed.select(object);
        values.retain(|value| !value.is_null());
        if values.is_empty() {
            return Some(format!("It has no {path}."));
        }
        if is_status_stale && parsed.selects_from(object, "status") {
            return Some(format!("Its {path} is about an earlier version."));
        }

        let mut texts = values.into_iter().map(|value| value.as_str().map_or_else(|| value.to_string(), str::to_owned));
        let other = texts.find(|text| !regex.is_match(text))?;
        // Any other value may be a sensitive one.
        let shown =
            if parsed.is_below("status") { format!(" is {:?}, which", ServerText::new(other)) } else { String::new() };
        Some(format!("Its {path}{shown} does not match."))
    }
}
