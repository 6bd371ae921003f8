//! A check of what goes with an object never counts as passed when its request has failed.

use anyhow::Result;
use serde_json::{Value as Json, json};
use tests::Interference::{self, Answer};

use crate::lab::Lab;
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![an_ordinary_object_stays_while_claims_cannot_be_listed, a_gateways_404_does_not_empty_a_namespace]
}

fn bundle_of(object: &Json) -> String {
    format!(
        "resource \"kubernetes_bundle\" \"app\" {{\nname = \"app\"\nnamespace = var.namespace\ncontent = jsonencode({object})\n}}\n"
    )
}

fn an_ordinary_object_stays_while_claims_cannot_be_listed(lab: &Lab) -> Result<()> {
    let scene = lab.scene("claims-out-of-reach")?;
    let proxy = scene.proxy(lab.cluster()?)?;
    scene.converge(&bundle_of(&json!({ "apiVersion": "v1", "kind": "ConfigMap", "metadata": { "name": "owner" } })))?;
    scene.terraform("plan -destroy -out saved")?.succeeded()?;

    proxy.interfere(|line| line.contains("/persistentvolumeclaims").then(Interference::outage));
    scene.terraform("apply saved")?.failed_with(&["Will not delete ConfigMap", "503"])?;
    scene.expect("configmap/owner", "{.metadata.deletionTimestamp}", "")
}

fn a_gateways_404_does_not_empty_a_namespace(lab: &Lab) -> Result<()> {
    let scene = lab.scene("behind-a-gateway")?;
    let proxy = scene.proxy(lab.cluster()?)?;
    let namespace = json!({ "apiVersion": "v1", "kind": "Namespace", "metadata": { "name": "gateway-inner" } });
    scene.converge(&bundle_of(&namespace))?;
    scene.by_hand("create secret generic theirs --namespace gateway-inner")?;

    proxy.interfere(|line| line.contains("/gateway-inner/secrets").then_some(Answer(404, "no route")));
    scene.terraform("destroy -auto-approve")?.succeeded()?;
    scene.expect("namespace/gateway-inner", "{.status.phase}", "Active")
}
