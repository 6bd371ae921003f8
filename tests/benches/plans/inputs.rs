//! The files that are too large to keep: many Deployments, a chart, and CRDs.

use std::fs;

use anyhow::Result;
use serde_json::{Map, Value as Json, json};
use tests::Workspace;

const DEPLOYMENT: &str = include_str!("configurations/deployment.yaml");
const FIELDS_PER_PART: u32 = 20;

/// Gives a Deployment's YAML.
fn deployment(name: &str, index: &str, edition: u32) -> String {
    DEPLOYMENT.replace("NAME", name).replace("INDEX", index).replace("EDITION", &edition.to_string())
}

pub fn write_objects(workspace: &Workspace, name: &str, objects: u32, edition: u32) -> Result<()> {
    let all: String = (0..objects).map(|index| deployment(name, &index.to_string(), edition)).collect();
    workspace.write_file("objects.yaml", &all)
}

pub fn write_chart(workspace: &Workspace, name: &str, objects: u32, edition: u32) -> Result<()> {
    fs::create_dir_all(workspace.path("chart/templates"))?;
    workspace.write_file("chart/Chart.yaml", &format!("apiVersion: v2\nname: bench\nversion: {edition}.0.0\n"))?;
    let each = deployment(name, "{{ . }}", edition);
    workspace
        .write_file("chart/templates/all.yaml", &format!("{{{{- range until {objects} }}}}\n{each}{{{{- end }}}}\n"))
}

/// Gives the CRD of `Thing` in `<group>.example.com`, with this many described fields. `edition` is in one description.
pub fn definition(group: &str, fields: u32, edition: u32) -> Json {
    let mut parts = Map::new();
    parts.insert("width".to_owned(), json!({ "type": "integer", "description": format!("Edition {edition}.") }));
    for part in 0..fields / FIELDS_PER_PART {
        let setting = |number| {
            let description = format!("Setting {number} of part {part} of {group}. ").repeat(5);
            (format!("setting{number}"), json!({ "type": "string", "description": description }))
        };
        let settings: Map<_, _> = (0..FIELDS_PER_PART).map(setting).collect();
        parts.insert(format!("part{part}"), json!({ "type": "object", "properties": settings }));
    }

    let schema = json!({ "type": "object", "properties": { "spec": { "type": "object", "properties": parts } } });
    json!({
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": { "name": format!("things.{group}.example.com") },
        "spec": {
            "group": format!("{group}.example.com"),
            "scope": "Namespaced",
            "names": { "kind": "Thing", "plural": "things" },
            "versions": [{ "name": "v1", "served": true, "storage": true, "schema": { "openAPIV3Schema": schema } }],
        },
    })
}

/// Puts into `keelson-crds` the CRD that the custom resources have, and `others` more. The cluster gets the first.
pub fn write_definitions(workspace: &Workspace, others: u32) -> Result<()> {
    const FIELDS: u32 = 1500;
    fs::create_dir_all(workspace.path("keelson-crds"))?;
    let groups = (0..others).map(|number| format!("other{number}")).chain(["bench".to_owned()]);
    for group in groups {
        workspace
            .write_file(&format!("keelson-crds/{group}.yaml"), &format!("---\n{:#}", definition(&group, FIELDS, 1)))?;
    }
    workspace.kubectl(&["apply", "--server-side", "--filename=keelson-crds/bench.yaml"])?;
    workspace.kubectl(&["wait", "--for=condition=Established", "--filename=keelson-crds/bench.yaml"]).map(drop)
}
