//! Puts the cluster far away, and counts what a command sends there.

use std::process::Command;

use anyhow::Result;
use serde_json::json;
use tests::{Cluster, Link, Workspace};

use crate::measure::{Cost, measure};

pub struct Far<'a> {
    cluster: &'a Cluster,
    link: Link,
}

impl<'a> Far<'a> {
    pub fn new(cluster: &'a Cluster) -> Result<Far<'a>> {
        Ok(Far { cluster, link: Link::to(&cluster.api)? })
    }

    /// From here on the workspace's provider goes through the link.
    pub fn connect(&self, workspace: &mut Workspace) -> Result<()> {
        let mut kubeconfig: serde_json::Value =
            serde_json::from_slice(&std::fs::read(self.cluster.file("kubeconfig"))?)?;
        kubeconfig["clusters"][0]["cluster"]["server"] = json!(self.link.url);
        kubeconfig["users"][0]["user"]["token"] = json!(Cluster::COUNTED_TOKEN);
        for name in ["KUBE_CONFIG_PATH", "KUBECONFIG"] {
            workspace.environment.insert(name, workspace.path("far").into());
        }
        workspace.write_file("far", &kubeconfig.to_string())
    }

    pub fn measure(&self, command: Command, phrase: &str) -> Result<Cost> {
        // Earlier traffic is not this command's.
        self.link.traffic();
        let before = self.cluster.counted_requests()?;
        let cost = measure(command, phrase)?;
        let bytes: usize = self.link.traffic().iter().map(|connection| connection.sent + connection.received).sum();
        let requests = (self.cluster.counted_requests()? - before) as f64;
        Ok(Cost { requests, kilobytes: bytes as f64 / 1000.0, ..cost })
    }
}
