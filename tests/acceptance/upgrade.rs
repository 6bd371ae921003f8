//! Moving the specs from one real server's to another's.

use std::fs;

use anyhow::{Context, Result, ensure};
use codegen::Project;
use codegen::diff::{Base, ChangeReport};
use codegen::upgrade::{Sources, new_specs};
use tests::{Cluster, Release, repository};

use crate::lab::Lab;
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![an_older_servers_specs_come_up_to_the_pinned_ones]
}

const OVERRIDES: &str = "\
resources:
  kubernetes_pod_template_v1: {type: core.v1.PodTemplate}
  kubernetes_lease_v1: {type: coordination.v1.Lease}
";

fn an_older_servers_specs_come_up_to_the_pinned_ones(lab: &Lab) -> Result<()> {
    let checkout = tempfile::tempdir()?;
    let root = checkout.path();
    fs::create_dir_all(root.join("specs/overrides/kubernetes"))?;
    fs::write(root.join("specs/overrides/kubernetes/all.yaml"), OVERRIDES)?;
    let upgrade = |cluster: &Cluster| {
        let base = Base::generated(root)?;
        new_specs(root, &Sources { kubeconfig: Some(cluster.file("kubeconfig")), ..Sources::default() })?
            .write(root)?;
        let project = Project::load(root.to_owned())?;
        project.generate()?.write(root)?;
        anyhow::Ok((ChangeReport::new(&project, &base)?, project))
    };
    let older = Cluster::start(Release::V1_25)?;
    upgrade(&older)?;
    let (report, project) = upgrade(lab.cluster()?)?;

    for name in ["README.md", "VERSION", "api__v1.json", "apis__apps__v1.json"] {
        let [fetched, pinned] =
            [root, repository()].map(|each| fs::read_to_string(each.join("specs/kubernetes").join(name)));
        ensure!(fetched? == pinned?, "{name} differs from the server's");
    }
    let names = |folder: &std::path::Path| fs::read_dir(folder.join("specs/kubernetes")).map(Iterator::count);
    ensure!(names(root)? == names(repository())?, "a CRD's or a beta's document was pinned, or one is missing");
    ensure!(report.added.iter().any(|subject| subject == "core.v1.PodSpec.scheduling_gate"), "{:?}", report.added);
    let breaks = |change: &&codegen::diff::Change| ["exists", "usage"].contains(&change.property.as_str());
    ensure!(report.unexplained.iter().find(breaks).is_none(), "{:#?}", report.unexplained);
    let gates = project.model.block("core.v1.PodSpec").field("scheduling_gate").context("no field")?;
    ensure!(gates.since == 26);
    ensure!(project.model.undecided.iter().any(|open| open.subject == "networking.v1.ServiceCIDR"));
    Ok(())
}
