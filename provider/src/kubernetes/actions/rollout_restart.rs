//! `kubernetes_rollout_restart`, which replaces the pods of some workloads and waits for the new ones.

use std::time::Instant;

use generated::kubernetes::Traits;
use keelson_schema::{Diagnostic, Json, Path, Value};

use super::{is_blank, needs_either};
use crate::common::json::text;
use crate::common::{Failure, Invocation};
use crate::kubernetes::client::Cluster;
use crate::kubernetes::engine::in_parallel;
use crate::kubernetes::engine::ready::{Waiter, wait_for_all};
use crate::kubernetes::engine::write::{ObjectWriter, Run};
use crate::kubernetes::kinds::rollout;
use crate::kubernetes::object::managers::RESTART_MANAGER;
use crate::kubernetes::object::selector::selectors;
use crate::kubernetes::object::{DEFAULT_NAMESPACE, Live, Reference, Target, failure_on, warnings};
use crate::kubernetes::session::Session;

const AFTERMATH: &str = "The restart is not undone.";

pub fn check(config: &Value) -> Result<(), Diagnostic> {
    needs_either(config, "name", "label_selector")?;
    if config.get("kind").as_str().is_some() {
        named(config)?;
    }
    Ok(())
}

pub async fn invoke(session: &Session, invocation: Invocation<'_>) -> Result<Vec<Diagnostic>, Failure> {
    let Invocation { config, timeout, reporter } = invocation;
    let started = Instant::now();
    let cluster = session.cluster().await?;
    let workloads = find(cluster, config).await?;
    if let Some(paused) = workloads.iter().find(|live| rollout::is_paused(&live.object)) {
        let detail = "It is paused, so its pods would stay. Resume its rollout first. Nothing has been restarted.";
        return Err(Diagnostic::error(format!("Cannot restart {}", paused.target), detail).into());
    }

    let mut diagnostics = Vec::new();
    let mut restarted = Vec::new();
    for outcome in in_parallel(workloads, |live| restart(cluster, live.target, invocation)).await {
        match outcome {
            Ok((live, said)) => {
                restarted.push(live);
                diagnostics.extend(said);
            }
            Err(error) => diagnostics.push(error),
        }
    }
    if config.get("wait").as_bool() == Some(false) || diagnostics.iter().any(Diagnostic::is_error) {
        return Ok(diagnostics);
    }

    let wait = async |Live { target, object }| {
        let extent = if rollout::holdback(&object).is_some() { " as far as its strategy lets it" } else { "" };
        let mut waiter =
            Waiter::new(session, cluster, target, object, timeout).since(started).for_action(reporter, AFTERMATH);
        waiter.until_ready("roll out").await?;
        reporter.report(format!("{} has rolled out{extent}.", waiter.target));
        Ok(())
    };
    let (_, errors) = wait_for_all(restarted, wait).await;
    diagnostics.extend(errors);
    Ok(diagnostics)
}

/// Gives the workload that the configuration names. With a selector, its name is empty.
fn named(config: &Value) -> Result<Target, Diagnostic> {
    let Traits { api_version, kind, plural, .. } = kind(config)?;
    let namespace = config.get("namespace").as_text().unwrap_or(DEFAULT_NAMESPACE);
    let name = config.get("name").as_str().filter(|name| !is_blank(name));
    Ok(Target { reference: Reference::new(api_version, kind, Some(namespace), name)?, plural: (*plural).to_owned() })
}

fn kind(config: &Value) -> Result<&'static Traits, Diagnostic> {
    rollout::workloads().find(|traits| config.get("kind").as_str() == Some(traits.kind)).ok_or_else(|| {
        let kinds: Vec<_> = rollout::workloads().map(|traits| traits.kind).collect();
        Diagnostic::error("Invalid kind", format!("It must be one of {}.", kinds.join(", "))).at(Path::root("kind"))
    })
}

/// Reads the workloads to restart, of which there must be some.
async fn find(cluster: &Cluster, config: &Value) -> Result<Vec<Live>, Diagnostic> {
    let wanted = named(config)?;
    if !wanted.name.is_empty() {
        let found = wanted.get(cluster).await.map_err(|error| failure_on("read", &wanted, &error))?;
        let detail = "It does not exist. Check its name and its namespace.";
        let object = found.ok_or_else(|| Diagnostic::error(format!("Cannot restart {wanted}"), detail))?;
        return Ok(vec![Live { target: wanted, object }]);
    }

    let listed = cluster.list(wanted.collection(), &selectors(config)).await;
    let all = listed.map_err(|error| failure_on("list", &wanted.plural, &error))?;
    if all.is_empty() {
        let summary = format!("No {} in {:?} has these labels", wanted.kind, wanted.namespace_or_default());
        return Err(Diagnostic::error(summary, "Check label_selector and namespace.").at(Path::root("label_selector")));
    }

    let live = |object: Json| {
        let mut target = wanted.clone();
        text(&object["metadata"]["name"]).clone_into(&mut target.reference.name);
        Live { target, object }
    };
    Ok(all.into_iter().map(live).collect())
}

/// Gives the workload as the restart has left it, with any warnings.
async fn restart(
    cluster: &Cluster,
    target: Target,
    invocation: Invocation<'_>,
) -> Result<(Live, Vec<Diagnostic>), Diagnostic> {
    if cluster.is_interrupted() {
        return Err(Diagnostic::error(format!("Interrupted before restarting {target}"), "Run the action again."));
    }
    let writer = ObjectWriter::new(cluster, &target, RESTART_MANAGER);
    let patched = writer.merge_patch(&rollout::restart_patch(&target.traits()), Run::Real).await;
    let answer = patched.map_err(|error| failure_on("restart", &target, &error))?;
    invocation.reporter.report(format!("{target} is restarting."));

    let mut said = warnings(&target, &answer);
    let object = Json::Object(answer.object);
    said.extend(rollout::holdback(&object).map(|why| Diagnostic::warning(format!("{target} keeps pods running"), why)));
    Ok((Live { target, object }, said))
}
