//! Moving the specs from one real server's to another's.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use codegen::diff::{Base, ChangeReport};
use codegen::upgrade::{Sources, pin};
use serde_json::Value as Json;
use tests::{Cluster, Release, repository};

use crate::lab::Lab;
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![an_older_servers_specs_come_up_to_a_newer_ones]
}

const OVERRIDES: &str = "\
resources:
  kubernetes_pod_template_v1: {type: core.v1.PodTemplate}
  kubernetes_lease_v1: {type: coordination.v1.Lease}
";

fn an_older_servers_specs_come_up_to_a_newer_ones(lab: &Lab) -> Result<()> {
    let checkout = tempfile::tempdir()?;
    let root = checkout.path();
    fs::create_dir_all(root.join("specs/overrides/kubernetes"))?;
    fs::write(root.join("specs/overrides/kubernetes/all.yaml"), OVERRIDES)?;
    let upgrade = |cluster: &Cluster| {
        let base = Base::generated(root)?;
        let project = pin(root, &Sources { kubeconfig: Some(cluster.file("kubeconfig")), ..Sources::default() })?;
        project.generate()?.write(root)?;
        anyhow::Ok((ChangeReport::new(&project, &base, &[])?, project))
    };
    let older = Cluster::start(Release::V1_25)?;
    upgrade(&older)?;
    let (report, project) = upgrade(lab.cluster()?)?;

    let read = |path: PathBuf| anyhow::Ok(fs::read_to_string(path)?.parse::<Json>()?);
    let fetched = read(root.join("specs/kubernetes/openapi.json"))?;
    let kept = read(repository().join("specs/kubernetes-older/v1.34.json"))?;
    let schemas = fetched["components"]["schemas"].as_object().context("no schemas")?;
    ensure!(
        schemas.contains_key("io.k8s.api.admissionregistration.v1beta1.MutatingAdmissionPolicy"),
        "the betas are lost"
    );
    for (name, schema) in schemas.iter().filter(|(name, _)| !name.starts_with("io.k8s.apimachinery.")) {
        ensure!(kept["definitions"][name] == *schema, "{name} is a CRD's, or differs from the server's");
    }
    ensure!(report.added.iter().any(|subject| subject == "core.v1.PodSpec.scheduling_gate"), "{:?}", report.added);
    let breaks = |change: &&codegen::diff::Change| ["exists", "usage"].contains(&change.property.as_str());
    ensure!(report.unexplained.iter().find(breaks).is_none(), "{:#?}", report.unexplained);
    let gates = project.model.block("core.v1.PodSpec").field("scheduling_gate").context("no field")?;
    ensure!(gates.since == 26);
    ensure!(project.model.undecided.iter().any(|open| open.subject == "networking.v1.ServiceCIDR"));
    Ok(())
}
