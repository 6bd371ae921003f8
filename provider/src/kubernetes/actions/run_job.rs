//! `kubernetes_run_job`, which runs a CronJob now or a Job from a manifest, and waits for its end.

use std::time::Instant;

use keelson_schema::{Diagnostic, Json, Path, Value, put_at};

use super::needs_either;
use crate::common::{Failure, Invocation};
use crate::kubernetes::client::{Answer, Cluster};
use crate::kubernetes::engine::ready::{Scope, Waiter, last_log_lines};
use crate::kubernetes::engine::write::{ObjectWriter, generated_name, is_taken, recover};
use crate::kubernetes::kinds::readiness::milestones::has_completed;
use crate::kubernetes::kinds::well_known::{JOB, JOB_VERSION};
use crate::kubernetes::kinds::{cron_job, well_known};
use crate::kubernetes::object::managers::FIELD_MANAGER;
use crate::kubernetes::object::{DEFAULT_NAMESPACE, SchemaCursor, Target, failure_on, segment, warnings};
use crate::kubernetes::session::Session;

const AFTERMATH: &str = "It is left as it is.";

pub fn check(config: &Value) -> Result<(), Diagnostic> {
    needs_either(config, "cron_job", "manifest")?;
    segment(namespace(config))?;
    config.get("cron_job").as_text().map(segment).transpose()?;

    let manifest = config.get("manifest").inner();
    if manifest.is_null() || *manifest == Value::Unknown {
        return Ok(());
    }
    match manifest_problem(manifest, config.get("namespace")) {
        Some(problem) => Err(Diagnostic::error("Invalid manifest", problem).at(Path::root("manifest"))),
        None => Ok(()),
    }
}

fn manifest_problem(manifest: &Value, namespace: &Value) -> Option<String> {
    let differs = |value: &Value, wanted: Option<&str>| value.as_text().zip(wanted).is_some_and(|(own, it)| own != it);
    let metadata = manifest.get("metadata");
    let is_unnamed =
        *metadata != Value::Unknown && ["name", "generateName"].iter().all(|key| metadata.get(key).is_null_or_zero());

    if manifest.as_map().is_none() {
        Some("It must be an object. Pass YAML text through yamldecode().".to_owned())
    } else if differs(manifest.get("kind"), Some(JOB)) || differs(manifest.get("apiVersion"), Some(JOB_VERSION)) {
        Some(format!("It must be a {JOB} of {JOB_VERSION}."))
    } else if is_unnamed {
        Some("It needs a metadata.generateName, or else a metadata.name.".to_owned())
    } else if differs(metadata.get("namespace"), namespace.as_text()) {
        Some("Its metadata.namespace differs from namespace. Remove one of the two.".to_owned())
    } else {
        None
    }
}

fn namespace(config: &Value) -> &str {
    let in_manifest = config.get("manifest").inner().get("metadata").get("namespace");
    config.get("namespace").as_text().or(in_manifest.as_text()).unwrap_or(DEFAULT_NAMESPACE)
}

pub async fn invoke(session: &Session, invocation: Invocation<'_>) -> Result<Vec<Diagnostic>, Failure> {
    let Invocation { config, timeout, reporter } = invocation;
    let started = Instant::now();
    let cluster = session.cluster().await?;
    let manifest = match config.get("manifest") {
        Value::Null => from_cron_job(cluster, config).await?,
        given => given.to_json(),
    };

    let (target, answer) = create(cluster, namespace(config), manifest).await?;
    reporter.report(format!("{target} is created."));
    let mut diagnostics = warnings(&target, &answer);
    if config.get("wait").as_bool() == Some(false) {
        return Ok(diagnostics);
    }

    let waiter = Waiter::new(session, cluster, target, answer.object.into(), timeout);
    let mut waiter = waiter.since(started).for_action(reporter, AFTERMATH);
    match waiter.until("complete", Scope::Pods, has_completed).await {
        Ok(()) => reporter.report(format!("{} has completed.", waiter.target)),
        Err(mut error) => {
            if !cluster.is_interrupted()
                && let Some(log) = last_log_lines(cluster, waiter.target.namespace.as_deref(), &waiter.latest).await
            {
                error.detail += &format!("\n\n{log}");
            }
            diagnostics.push(error);
        }
    }
    Ok(diagnostics)
}

async fn from_cron_job(cluster: &Cluster, config: &Value) -> Result<Json, Diagnostic> {
    let reference = cron_job::named(Some(namespace(config)), config.get("cron_job").as_str().unwrap_or_default())?;
    let (target, live) = reference.fetch(cluster).await?.ok_or_else(|| {
        Diagnostic::error(format!("Cannot run {reference}"), "It does not exist. Check its name and its namespace.")
    })?;
    Ok(cron_job::manual_job(&target, &live))
}

/// Creates the Job once, even if an answer is lost on the way.
async fn create(cluster: &Cluster, namespace: &str, mut job: Json) -> Result<(Target, Answer), Diagnostic> {
    let named = |key: &str| job["metadata"][key].as_str().filter(|name| !name.is_empty());
    let name = named("name").map_or_else(|| generated_name(named("generateName").unwrap_or_default()), str::to_owned);
    let target = well_known::job(namespace, &name)?;
    let failure = |error| failure_on("create", &target, &error);
    if is_taken(cluster, &target).await.map_err(failure)? {
        let detail = "It exists already, and a Job runs only once. Give the manifest a metadata.generateName in the place of \
                      its name.";
        return Err(Diagnostic::error(format!("Cannot create {target}"), detail));
    }
    if cluster.is_interrupted() {
        return Err(Diagnostic::error(format!("Interrupted before creating {target}"), "Run the action again."));
    }

    target.complete_item(&mut job);
    put_at(&mut job, "/metadata/name", name.into());
    SchemaCursor::offline(&target).normalize(&mut job);
    let created = match ObjectWriter::new(cluster, &target, FIELD_MANAGER).create_strictly(&job).await {
        Ok(answer) => answer.into(),
        Err(error) => recover(cluster, &target, FIELD_MANAGER, &job, error).await.map_err(failure)?,
    };
    if created.unconfirmed.is_some() {
        let detail = "No answer came, so it may be running all the same. Look for it before you run the action again.";
        return Err(Diagnostic::error(format!("Cannot create {target}"), detail));
    }
    Ok((target, created.answer))
}
