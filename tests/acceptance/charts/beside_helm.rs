//! Takes one random chart through an install, upgrades, a failure and an uninstall, with Helm and as a bundle.
//!
//! The objects and the order of the writes must agree. What `docs/charts.md` lists as different is left out:
//!
//! - Between two hooks, the ordinary objects are written and deleted in any order.
//! - A destroy ends by deleting what hooks have left.
//! - Each tool has its own labels and records.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, Result, ensure};
use serde_json::{Value as Json, json};
use tests::{Api, Proxy, Request, Run, Workspace, tools};

use super::random_chart::{FAILING_VERSION, template};
use crate::lab::Lab;

const COLLECTIONS: [(&str, &str); 4] =
    [("/api/v1", "configmaps"), ("/api/v1", "secrets"), ("/api/v1", "serviceaccounts"), ("/apis/batch/v1", "jobs")];

/// A request that has changed one of the chart's objects.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Write {
    Put(String),
    Delete(String),
}

/// One tool, with a namespace of its own behind a proxy that notes its writes.
struct Side {
    workspace: Workspace,
    namespace: String,
    api: Api,
    writes: Arc<Mutex<Vec<Write>>>,
}

pub fn play(lab: &Lab, seed: u64) -> Result<()> {
    let template = template(seed);
    let helm = Side::new(lab, format!("helm-{seed}"), &template)?;
    let ours = Side::new(lab, format!("chart-{seed}"), &template)?;
    compare(&helm, &ours).with_context(|| format!("with seed {seed}:\n{template}\nFound"))
}

fn compare(helm: &Side, ours: &Side) -> Result<()> {
    for version in 1..=FAILING_VERSION + 1 {
        let value = format!("--set=version={version}");
        let theirs = helm.helm(&["upgrade", "--install", "--disable-openapi-validation", &value, "shop", "chart"])?;
        ours.workspace.write(&format!(
            "resource \"kubernetes_bundle\" \"x\" {{\nname = \"shop\"\nnamespace = {:?}\n\
             chart {{\nsource = \"./chart\"\nvalues = [\"version: {version}\"]\n}}\n}}",
            ours.namespace
        ))?;
        let applied = ours.workspace.terraform("apply -auto-approve")?;
        for run in [theirs, applied] {
            if version == FAILING_VERSION { run.failed_with(&["hook-failing"]) } else { run.succeeded() }?;
        }

        agree(&helm.take_writes(), &ours.take_writes()).with_context(|| format!("the writes of version {version}"))?;
        agree(&helm.objects()?, &ours.objects()?).with_context(|| format!("the objects of version {version}"))?;
    }
    ours.workspace.expect_empty_plan()?;

    helm.helm(&["uninstall", "shop"])?.succeeded()?;
    ours.workspace.destroy()?;
    let theirs = helm.take_writes();
    let mut writes = ours.take_writes();
    let leftovers: BTreeSet<_> = helm.objects()?.into_keys().map(Write::Delete).collect();
    // Without a last hook, nothing parts them from the ordinary objects.
    for leftover in &leftovers {
        let last = writes.iter().rposition(|write| write == leftover).context("what a hook has left is not deleted")?;
        writes.remove(last);
    }
    agree(&theirs, &sorted_between_hooks(writes)).context("the writes of the uninstall")?;
    agree(&BTreeMap::new(), &ours.objects()?)
}

fn agree<T: PartialEq + std::fmt::Debug>(helms: &T, ours: &T) -> Result<()> {
    ensure!(helms == ours, "Helm has {helms:?}\nand we {ours:?}");
    Ok(())
}

impl Side {
    fn new(lab: &Lab, namespace: String, template: &str) -> Result<Side> {
        let api = lab.cluster()?.api.clone();
        api.create("/api/v1/namespaces", &json!({ "metadata": { "name": namespace } }))?;
        let proxy = Proxy::start(&api)?;
        let writes = Arc::new(Mutex::new(Vec::new()));
        let noted = Arc::clone(&writes);
        let mut existing = BTreeSet::new();
        proxy.inspect(move |request| {
            let write = write_of(request)?;
            // Helm also deletes what is not there.
            let has_effect = match &write {
                Write::Put(name) => {
                    existing.insert(name.clone());
                    true
                }
                Write::Delete(name) => existing.remove(name),
            };
            if has_effect {
                noted.lock().unwrap_or_else(PoisonError::into_inner).push(write);
            }
            None
        });

        let mut workspace = lab.workspace()?;
        let kubeconfig = json!({
            "current-context": "proxy",
            "clusters": [{ "name": "proxy", "cluster": { "server": proxy.url } }],
            "contexts": [{ "name": "proxy", "context": { "cluster": "proxy" } }],
        });
        workspace.write_file("kubeconfig", &kubeconfig.to_string())?;
        for name in ["KUBECONFIG", "KUBE_CONFIG_PATH"] {
            workspace.environment.insert(name, workspace.path("kubeconfig").into());
        }
        std::fs::create_dir_all(workspace.path("chart/templates"))?;
        workspace.write_file("chart/Chart.yaml", "{apiVersion: v2, name: shop, version: 1.0.0}")?;
        workspace.write_file("chart/templates/all.yaml", template)?;
        Ok(Side { workspace, namespace, api, writes })
    }

    fn helm(&self, arguments: &[&str]) -> Result<Run> {
        self.workspace.run(&tools::HELM.program("helm")?, &[arguments, &["--namespace", &self.namespace]].concat())
    }

    /// Gives the writes since the last call.
    fn take_writes(&self) -> Vec<Write> {
        sorted_between_hooks(std::mem::take(&mut self.writes.lock().unwrap_or_else(PoisonError::into_inner)))
    }

    /// Gives the version that each of the chart's objects has, by its name.
    fn objects(&self) -> Result<BTreeMap<String, Json>> {
        let mut objects = BTreeMap::new();
        for (version, plural) in COLLECTIONS {
            let list = self.api.get(&format!("{version}/namespaces/{}/{plural}", self.namespace))?;
            for metadata in list["items"].as_array().into_iter().flatten().map(|item| &item["metadata"]) {
                if let Some(name) = metadata["name"].as_str().filter(|name| is_charts(name)) {
                    objects.insert(name.to_owned(), metadata["labels"]["version"].clone());
                }
            }
        }
        Ok(objects)
    }
}

fn write_of(request: &Request) -> Option<Write> {
    let (method, url) = request.line.split_once(' ')?;
    let name = match method {
        "POST" => serde_json::from_slice::<Json>(&request.body).ok()?["metadata"]["name"].as_str()?.to_owned(),
        _ => url.split('?').next()?.rsplit('/').next()?.to_owned(),
    };
    if !request.is_write() || !is_charts(&name) {
        return None;
    }
    Some(if method == "DELETE" { Write::Delete(name) } else { Write::Put(name) })
}

/// Sorts each run of writes to ordinary objects, and drops its repeats.
fn sorted_between_hooks(writes: Vec<Write>) -> Vec<Write> {
    let is_ordinary = |write: &Write| matches!(write, Write::Put(name) | Write::Delete(name) if !is_hook(name));
    let runs = writes.chunk_by(|left, right| is_ordinary(left) && is_ordinary(right));
    runs.flat_map(BTreeSet::from_iter).cloned().collect()
}

fn is_hook(name: &str) -> bool {
    name.starts_with("hook-")
}

fn is_charts(name: &str) -> bool {
    is_hook(name) || name.starts_with("object-")
}
