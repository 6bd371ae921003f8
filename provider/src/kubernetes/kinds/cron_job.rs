//! Running a CronJob out of turn, as `kubectl create job --from` does.

use keelson_schema::{Diagnostic, Json, pointer_to, put_at};
use serde_json::json;

use crate::common::json::text;
use crate::kubernetes::object::Reference;

/// Tells the CronJob's controller that the Job is none of its schedule's.
const INSTANTIATE: &str = "cronjob.kubernetes.io/instantiate";

pub fn named(namespace: Option<&str>, name: &str) -> Result<Reference, Diagnostic> {
    Reference::new("batch/v1", "CronJob", namespace, Some(name))
}

/// Gives the manifest of a Job from the CronJob's template. The CronJob owns it, so its history limits hold.
pub fn manual_job(reference: &Reference, cron_job: &Json) -> Json {
    let template = &cron_job["spec"]["jobTemplate"];
    let owner = json!({
        "apiVersion": reference.api_version,
        "kind": reference.kind,
        "name": reference.name,
        "uid": text(&cron_job["metadata"]["uid"]),
        "controller": true,
    });
    let metadata = json!({
        "generateName": format!("{}-manual-", reference.name),
        "labels": template["metadata"]["labels"],
        "annotations": template["metadata"]["annotations"],
        "ownerReferences": [owner],
    });
    let mut job = json!({ "metadata": metadata, "spec": template["spec"] });
    put_at(&mut job, &pointer_to("/metadata/annotations", INSTANTIATE), "manual".into());
    job
}
