//! `moved` blocks between the types of one kind.

use anyhow::{Result, ensure};

use crate::lab::{CRON_JOB, Lab, resource_of_type};
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![objects_move_between_types_and_back, another_kind_is_refused]
}

const AUTOSCALER: &str = "spec {\nmax_replicas = 2\ntarget_cpu_utilization_percentage = 50\n\
                          scale_target_ref {\napi_version = \"apps/v1\"\nkind = \"Deployment\"\nname = \"app\"\n}\n}";

/// A type's name after `kubernetes_`, and a body for it.
type Spelling = (&'static str, &'static str);

const PAIRS: [[Spelling; 2]; 4] = [
    [("config_map", "data = { a = \"b\" }"), ("config_map_v1", "data = { a = \"b\" }")],
    [("cron_job", CRON_JOB), ("cron_job_v1", CRON_JOB)],
    [("horizontal_pod_autoscaler", AUTOSCALER), ("horizontal_pod_autoscaler_v1", AUTOSCALER)],
    [
        ("ingress", "spec {\nbackend {\nservice_name = \"web\"\nservice_port = 80\n}\n}"),
        ("ingress_v1", "spec {\ndefault_backend {\nservice {\nname = \"web\"\nport { number = 80 }\n}\n}\n}"),
    ],
];

fn declared((name, body): Spelling) -> String {
    resource_of_type(name, body)
}

fn moved(from: Spelling, to: Spelling) -> String {
    format!("{}moved {{\nfrom = kubernetes_{}.app\nto = kubernetes_{}.app\n}}\n", declared(to), from.0, to.0)
}

fn objects_move_between_types_and_back(lab: &Lab) -> Result<()> {
    let scene = lab.scene("moved")?;
    let identities = || scene.live("configmap,cronjob,hpa,ingress", "{.items[?(@.metadata.name=='app')].metadata.uid}");
    scene.converge(&PAIRS.map(|[old, _]| declared(old)).concat())?;
    let before = identities()?;
    for configuration in [PAIRS.map(|[old, new]| moved(old, new)), PAIRS.map(|[old, new]| moved(new, old))] {
        scene.converge(&configuration.concat())?.says(&["0 added, 0 changed, 0 destroyed"])?;
    }
    ensure!(before.split(' ').count() == PAIRS.len() && identities()? == before);
    Ok(())
}

fn another_kind_is_refused(lab: &Lab) -> Result<()> {
    let scene = lab.scene("moved-wrongly")?;
    let [from, to] = [("config_map_v1", ""), ("secret_v1", "")];
    scene.converge(&declared(from))?;
    scene.write(&moved(from, to))?;
    scene.terraform("plan")?.failed_with(&["cannot be moved to kubernetes_secret_v1", "`import` block"]).map(drop)
}
