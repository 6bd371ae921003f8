//! The provider's functions, beside the incumbent's.

mod kubectl;

use anyhow::{Result, ensure};
use tests::{Workspace, tools};

use crate::lab::Lab;
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![functions_give_what_the_incumbents_give].into_iter().chain(kubectl::all()).collect()
}

/// An encoded manifest often goes into a ConfigMap or a hash, where any other byte would be a diff.
const CONFIGURATION: &str = r#"
terraform {
  required_providers {
    kubernetes = { source = "hashicorp/kubernetes" }
  }
}
locals {
  manifest = {
    apiVersion = "v1"
    kind       = "ConfigMap"
    metadata   = { name = "a", labels = {}, finalizers = [] }
    texts      = ["", "yes", "1.10", "0644", "null", "a: b", "- a", "é", " a", "a\nb\n", "a\nb", "it's", "*", "2020-01-01", "1e_3", "123e456", "08", "oN", "1:30"]
    long       = join(" ", [for n in range(30) : "word${n}"])
    values     = [1, -1.5, true, null, [["a"], { b = [{ c = 1, d = 2 }] }]]
    keys       = { a10 = 1, a2 = 2, B = 3, "on" = 4 }
  }
  one     = provider::kubernetes::manifest_encode(local.manifest)
  several = provider::kubernetes::manifest_encode([local.manifest, local.manifest])
}
output "all" {
  value = [
    local.one,
    local.several,
    provider::kubernetes::manifest_decode(local.one),
    provider::kubernetes::manifest_decode_multi(local.several),
  ]
}
"#;

fn functions_give_what_the_incumbents_give(_: &Lab) -> Result<()> {
    let workspace = Workspace::offline()?;
    workspace.write(CONFIGURATION)?;
    let outputs = || workspace.apply().and_then(|_| workspace.terraform("output")?.succeeded()).map(|run| run.stdout);
    let ours = outputs()?;
    workspace.use_provider(&tools::INCUMBENT.program("terraform-provider-kubernetes")?)?;
    let theirs = outputs()?;
    let differing: Vec<_> = ours.lines().zip(theirs.lines()).filter(|(ours, theirs)| ours != theirs).collect();
    ensure!(ours.contains("word29") && ours == theirs, "{differing:#?}");
    Ok(())
}
