//! `kubernetes_custom_resource_definition_v1`, beyond its fields.

use anyhow::{Result, ensure};
use serde_json::json;

use crate::lab::{DEFINITIONS, Lab};
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![a_name_clash_fails_at_once, losing_a_definition_warns_of_its_instances]
}

/// The resource `name`, for the kind `kind` in `group`. Its plural is `name`.
pub fn definition(name: &str, group: &str, kind: &str, labels: &str) -> String {
    format!(
        r#"resource "kubernetes_custom_resource_definition_v1" {name:?} {{
  metadata {{
    name   = "{name}.{group}"
    labels = {{ {labels} }}
  }}
  spec {{
    group = {group:?}
    scope = "Namespaced"
    names {{
      plural = {name:?}
      kind   = {kind:?}
    }}
    version {{
      name    = "v1"
      served  = true
      storage = true
      schema {{ open_api_v3_schema = jsonencode({{ type = "object", x-kubernetes-preserve-unknown-fields = true }}) }}
      subresources {{ status = "{{}}" }}
    }}
  }}
}}
"#
    )
}

fn a_name_clash_fails_at_once(lab: &Lab) -> Result<()> {
    let scene = lab.scene("definition-clash")?;
    let first = definition("firsts", "clash.example.com", "Thing", "");
    scene.converge(&first)?;
    scene.write(&(first + &definition("seconds", "clash.example.com", "Thing", "")))?;
    let said = scene
        .terraform("apply -auto-approve")?
        .failed_with(&["did not become established", "is already in use"])?
        .said();
    ensure!(!said.contains("Timed out"));
    scene.destroy()?;
    ensure!(!lab.cluster()?.api.exists(&format!("{DEFINITIONS}/seconds.clash.example.com"))?);
    Ok(())
}

fn losing_a_definition_warns_of_its_instances(lab: &Lab) -> Result<()> {
    let scene = lab.scene("definition-warning")?;
    let (configuration, address) =
        (definition("things", "warning.example.com", "Thing", ""), "kubernetes_custom_resource_definition_v1.things");
    ensure!(!scene.converge(&configuration)?.said().contains("instance"));
    for namespace in ["default", "definition-warning"] {
        let thing = json!({ "apiVersion": "warning.example.com/v1", "kind": "Thing", "metadata": { "name": "one" } });
        lab.cluster()?.api.create(&format!("/apis/warning.example.com/v1/namespaces/{namespace}/things"), &thing)?;
    }
    let warns = |command: &str| scene.terraform(command)?.succeeded()?.says(&["deletes its 2 instances"]);
    warns("plan -destroy")?;
    scene.write(&configuration.replace("Namespaced", "Cluster"))?;
    warns(&format!("plan -replace={address}"))?;
    scene.terraform("apply -auto-approve")?.failed_with(&["would delete its 2 instances", "-replace"])?;
    scene.write(&configuration)?;
    scene.terraform(&format!("taint {address}"))?.succeeded()?;
    warns("plan")?;
    scene.destroy()
}
