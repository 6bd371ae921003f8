//! `codegen probe`, on copies of the project that have forgotten what they knew.

mod bar;
mod checkout;

use std::path::Path;
use std::sync::atomic::Ordering;
use std::sync::{Arc, mpsc};

use anyhow::{Context, Result, bail, ensure};
use codegen::probe::{self, Outcome, Owner, Target};
use codegen::{Error, Project};
use keelson_model::Field;
use serde_json::{Value as Json, json};
use tests::{Cluster, Proxy, Release};

use self::bar::it_finds_fixtures_and_overrides_again_from_nothing;
use self::checkout::Checkout;
use crate::lab::Lab;
use crate::{Test, fixture, tests};

const RUNTIME_CLASS: &str = "kubernetes_runtime_class_v1";
const PRIORITY_CLASS: &str = "kubernetes_priority_class_v1";
const PRIORITY_FILE: &str = "scheduling/PriorityClass.yaml";

pub fn all() -> Vec<Test> {
    let quick = tests![
        it_writes_the_same_fixture_twice_and_that_passes,
        it_finds_overrides_again_and_changes_no_decision,
        its_check_names_a_wrong_default_and_a_wrong_change,
        what_a_clusters_own_policy_does_becomes_no_override,
        an_interrupt_leaves_nothing_in_anothers_cluster,
    ];
    let slow = tests![it_finds_fixtures_and_overrides_again_from_nothing, all_our_overrides_agree_with_the_server];
    quick.into_iter().chain(slow.into_iter().map(Test::slow)).collect()
}

fn it_writes_the_same_fixture_twice_and_that_passes(lab: &Lab) -> Result<()> {
    let mut checkouts = Vec::new();
    for _ in 0..2 {
        let checkout = Checkout::new()?;
        checkout.replace("node/RuntimeClass.yaml", "        change: replace\n", "")?;
        checkout.replace("node/RuntimeClass.yaml", "\n", "\r\n")?;
        let bare = "resource \"kubernetes_runtime_class_v1\" \"example\" {\nmetadata { name = \"bare\" }\n}";
        checkout.write_fixture("runtime-class", bare)?;
        let outcome = run(&checkout, &shared(lab)?, &[RUNTIME_CLASS])?;
        ensure!(outcome.unsettled.is_empty() && outcome.answers.len() == 1, "{outcome}");
        checkouts.push(checkout);
    }
    let input = checkouts[0].input()?;
    ensure!(input == checkouts[1].input()?);
    let overrides = &input[Path::new("specs/overrides/kubernetes/node/RuntimeClass.yaml")];
    ensure!(overrides.split_inclusive('\n').all(|line| line.ends_with("\r\n")), "{overrides:?}");

    let probed = checkouts[0].load()?;
    ensure!(field(&probed, RUNTIME_CLASS, "handler")?.change == field(&lab.project, RUNTIME_CLASS, "handler")?.change);
    ensure!(probed.report().total.missing == 0, "{}", probed.missing_tests(Some(RUNTIME_CLASS))?);
    let written = probed.fixtures.iter().find(|each| each.name == "probed-runtime-class-v1").context("no fixture")?;
    fixture::run(lab, written)
}

/// Each is a file, a text in it, and what takes its place.
const FORGOTTEN: [(&str, &str, &str); 9] = [
    (PRIORITY_FILE, "globalDefault: {zero: omitted}", "globalDefault: {}"),
    ("core/ConfigMap.yaml", " data: {change: replace_if_immutable}", " data: {}"),
    ("core/ResourceQuota.yaml", "equality: rounded", ""),
    ("core/Node.yaml", "{unset: assigned, change: replace_once_set}", "{unset: assigned}"),
    ("flowcontrol/FlowSchema.yaml", "{unset: {server_default: 1000}, zero: unset}", "{}"),
    ("core/Service.yaml", "zero: unset, change: replace_once_set}", "}"),
    ("rbac/RoleBinding.yaml", "roleRef: {change: replace}", "roleRef: {}"),
    ("storage/CSIDriver.yaml", "ReadWriteOnceWithFSType}, change: in_place}", "ReadWriteOnceWithFSType}}"),
    ("admissionregistration/ValidatingAdmissionPolicy.yaml", "{needs: [match_constraints]}", "{}"),
];

fn it_finds_overrides_again_and_changes_no_decision(lab: &Lab) -> Result<()> {
    let checkout = Checkout::new()?;
    checkout.delete_fixtures()?;
    for (file, old, new) in FORGOTTEN {
        checkout.replace(file, old, new)?;
    }
    checkout.replace(PRIORITY_FILE, "value: {change: replace}", "value: {change: in_place}")?;

    // A default PriorityClass would reach the other tests' pods.
    let cluster = Cluster::start(Release::Current)?;
    let target = Target::connect(&cluster.file("kubeconfig"), Owner::Probe)?;
    let resources = [
        PRIORITY_CLASS,
        "kubernetes_cluster_role_binding_v1",
        "kubernetes_config_map_v1",
        "kubernetes_csi_driver_v1",
        "kubernetes_flow_schema_v1",
        "kubernetes_node_v1",
        "kubernetes_resource_quota_v1",
        "kubernetes_role_binding_v1",
        "kubernetes_service_v1",
        "kubernetes_validating_admission_policy_v1",
    ];
    let outcome = run(&checkout, &target, &resources)?;
    let is_listed = |line: &String| line.contains("decides otherwise") && line.contains("{value: {change: replace}}");
    ensure!(outcome.unsettled.iter().any(is_listed), "{outcome}");

    checkout.replace(PRIORITY_FILE, "value: {change: in_place}", "value: {change: replace}")?;
    let probed = checkout.load()?;
    let ours = &lab.project.model;
    for id in resources.into_iter().flat_map(|resource| ours.reachable(resource)) {
        ensure!(json!(ours.block(id)) == json!(probed.model.block(id)), "{id} differs from ours after {outcome}");
    }
    ensure!(probed.model.undecided.is_empty(), "{outcome}");
    Ok(())
}

fn its_check_names_a_wrong_default_and_a_wrong_change(lab: &Lab) -> Result<()> {
    let resources = [RUNTIME_CLASS, PRIORITY_CLASS].map(str::to_owned);
    let found = probe::check(&lab.project, &shared(lab)?, &resources)?.findings;
    ensure!(found.is_empty(), "{found:?}");

    let checkout = Checkout::new()?;
    checkout.replace(PRIORITY_FILE, "server_default: PreemptLowerPriority", "server_default: Never")?;
    let before = checkout.input()?;
    let found = probe::check(&checkout.load()?, &shared(lab)?, &resources)?.findings.join("\n");
    ensure!(found.contains(r#"is "Never", and the server answers "PreemptLowerPriority""#), "{found}");
    ensure!(checkout.input()? == before);

    checkout.replace("node/RuntimeClass.yaml", "change: replace\n", "change: refuse_removal\n")?;
    let found = probe::check(&checkout.load()?, &shared(lab)?, &resources)?.findings.join("\n");
    ensure!(found.contains("handler: the server asks for `change: replace`"), "{found}");
    Ok(())
}

fn all_our_overrides_agree_with_the_server(lab: &Lab) -> Result<()> {
    let cluster = Cluster::start(Release::Current)?;
    let found = probe::check(&lab.project, &Target::connect(&cluster.file("kubeconfig"), Owner::Probe)?, &[])?.findings;
    ensure!(found.is_empty(), "{found:#?}");
    Ok(())
}

fn what_a_clusters_own_policy_does_becomes_no_override(_: &Lab) -> Result<()> {
    let cluster = Cluster::start(Release::Current)?;
    let policies = "/apis/admissionregistration.k8s.io/v1beta1/mutatingadmissionpolicies";
    let expression = "Object{spec: Object.spec{leaseDurationSeconds: object.?spec.?leaseDurationSeconds.orValue(77)}}";
    let rule = json!({ "apiGroups": ["coordination.k8s.io"], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": ["leases"] });
    let spec = json!({
        "matchConstraints": { "resourceRules": [rule] },
        "reinvocationPolicy": "Never",
        "mutations": [{ "patchType": "ApplyConfiguration", "applyConfiguration": { "expression": expression } }],
    });
    cluster.api.create(policies, &json!({ "metadata": { "name": "own" }, "spec": spec }))?;
    let binding = json!({ "metadata": { "name": "own" }, "spec": { "policyName": "own" } });
    cluster.api.create(&policies.replace("policies", "policybindings"), &binding)?;
    cluster.api.eventually(|api| {
        let lease = json!({ "metadata": { "name": "tried" } });
        let made = api.create("/apis/coordination.k8s.io/v1/namespaces/default/leases?dryRun=All", &lease)?;
        ensure!(made["spec"]["leaseDurationSeconds"] == 77, "{made}");
        Ok(())
    })?;

    let checkout = Checkout::new()?;
    checkout.delete_fixtures()?;
    checkout.replace("storage/StorageClass.yaml", "unset: {server_default: Delete}, ", "")?;
    let target = Target::connect(&cluster.file("kubeconfig"), Owner::Others)?;
    let outcome = run(&checkout, &target, &["kubernetes_lease_v1", "kubernetes_storage_class_v1"])?;
    let written: Vec<_> = outcome.answers.iter().map(ToString::to_string).collect();
    ensure!(matches!(&written[..], [only] if only.contains(r#"{server_default: "Delete"}"#)), "{outcome}");
    Ok(())
}

fn an_interrupt_leaves_nothing_in_anothers_cluster(lab: &Lab) -> Result<()> {
    let cluster = lab.cluster()?;
    let proxy = Proxy::start(&cluster.api)?;
    let checkout = Checkout::new()?;
    checkout.delete_fixtures()?;
    let kubeconfig = tempfile::NamedTempFile::new()?;
    let config = json!({
        "clusters": [{ "name": "proxy", "cluster": { "server": proxy.url } }],
        "contexts": [{ "name": "proxy", "context": { "cluster": "proxy" } }],
        "current-context": "proxy",
    });
    std::fs::write(&kubeconfig, config.to_string())?;
    let target = Target::connect(kubeconfig.path(), Owner::Others)?;

    let webhooks = run(&checkout, &target, &["kubernetes_validating_webhook_configuration_v1"])?;
    ensure!(webhooks.to_string().contains("only the probe's own control plane"), "{webhooks}");
    let requests = proxy.requests();
    ensure!(requests.iter().all(|line| line.ends_with("?dryRun=All")), "{requests:?}");

    // The interrupt comes while the first object is being stored.
    let (sender, stored) = mpsc::channel();
    let interrupted = Arc::clone(&target.interrupted);
    proxy.inspect(move |request| {
        if !request.line.ends_with("?dryRun=All") && request.line.starts_with("POST") {
            interrupted.store(true, Ordering::Relaxed);
            let _ = sender.send(request.body.clone());
        }
        None
    });
    let before = checkout.input()?;
    let outcome = probe::run(checkout.load()?, &target, &["kubernetes_lease_v1".to_owned()]);
    ensure!(matches!(outcome, Err(Error::Interrupted)) && checkout.input()? == before);

    let [body] = &stored.try_iter().collect::<Vec<_>>()[..] else { bail!("it did not stop at the first object") };
    let metadata = &serde_json::from_slice::<Json>(body)?["metadata"];
    ensure!(metadata["labels"]["keelson-probe"] == "true", "{metadata}");
    let name = metadata["name"].as_str().context("no name")?;
    let path = format!("/apis/coordination.k8s.io/v1/namespaces/default/leases/{name}");
    ensure!(proxy.requests().contains(&format!("DELETE {path}")) && !cluster.api.exists(&path)?);
    Ok(())
}

/// The other tests' cluster.
fn shared(lab: &Lab) -> Result<Target> {
    Ok(Target::connect(&lab.cluster()?.file("kubeconfig"), Owner::Others)?)
}

fn run(checkout: &Checkout, target: &Target, resources: &[&str]) -> Result<Outcome> {
    let resources: Vec<_> = resources.iter().map(|name| (*name).to_owned()).collect();
    Ok(probe::run(checkout.load()?, target, &resources)?)
}

fn field<'a>(project: &'a Project, block: &str, name: &str) -> Result<&'a Field> {
    project.model.block(block).field(name).context("no such field")
}
