//! Writes the files of a state.

use anyhow::{Context, Result};
use serde_json::json;
use tests::Workspace;

use super::model::{BundleId, Model, StateId};
use super::object::{Object, Role};
use super::steps::Mishap;

/// What the patch puts in `data.revision`.
pub const PATCHED_VALUE: &str = "patched";

/// The name of the Service of [`Mishap::Invalid`].
pub const INVALID_SERVICE: &str = "no-such-port";

pub fn storage_class(model: &Model) -> String {
    format!("{}class", model.prefix)
}

pub fn address(id: BundleId, number: u32) -> String {
    format!("kubernetes_bundle.{id:?}{number}")
}

/// `mishap` befalls the bundle that it comes with.
pub fn write(workspace: &Workspace, model: &Model, state: StateId, mishap: Option<(BundleId, &Mishap)>) -> Result<()> {
    let mut main = String::new();
    for &id in state.bundles() {
        let own = mishap.filter(|(bundle, _)| *bundle == id).map(|(_, mishap)| mishap);
        workspace.write_file(&format!("{id:?}.yaml"), &source(model, id, own))?;
        main += &bundle(model, id, own);
    }
    if state == StateId::Prod {
        main += &patch(model, state)?;
    }
    workspace.write(&main)
}

fn source(model: &Model, id: BundleId, mishap: Option<&Mishap>) -> String {
    let class = storage_class(model);
    let mut documents: Vec<_> = model[id].source.iter().map(|object| object.document(&class)).collect();
    match mishap {
        Some(Mishap::Invalid { namespace }) => {
            documents.push(namespace.document(&class));
            documents.push(json!({
                "apiVersion": "v1", "kind": "Service",
                "metadata": { "name": INVALID_SERVICE, "namespace": namespace.name },
                "spec": { "ports": [{ "port": 70_000 }] },
            }));
        }
        Some(Mishap::Stuck(object) | Mishap::Trespass(object)) => documents.push(object.document(&class)),
        Some(Mishap::Fault(_)) | None => {}
    }
    documents.iter().map(|document| format!("---\n{document}\n")).collect()
}

fn bundle(model: &Model, id: BundleId, mishap: Option<&Mishap>) -> String {
    let bundle = &model[id];
    let limit = if matches!(mishap, Some(Mishap::Stuck(_))) { "1s" } else { "1m" };
    let mut text = format!(
        r#"resource "kubernetes_bundle" "{id:?}{number}" {{
  name      = "{name}"
  namespace = "{namespace}"
  paths     = ["{id:?}.yaml"]
  adopt     = {adopts}
  timeouts {{
    create = "{limit}"
    update = "{limit}"
  }}
  lifecycle {{ create_before_destroy = {creates_before_destroy} }}
}}
"#,
        number = bundle.address,
        name = bundle.identity.name,
        namespace = bundle.identity.namespace,
        adopts = bundle.adopts,
        creates_before_destroy = bundle.creates_before_destroy,
    );
    for number in 0..bundle.moves {
        text += &format!("moved {{\nfrom = {}\nto = {}\n}}\n", address(id, number), address(id, number + 1));
    }
    text
}

fn patch(model: &Model, state: StateId) -> Result<String> {
    let mut objects = state.bundles().iter().flat_map(|id| &model[*id].source);
    let patched = objects.find(|object| object.role == Role::Patched);
    let Object { name, namespace, .. } = patched.context("the patch has no object")?;
    let namespace = namespace.as_ref().context("the patch's object names no namespace")?;
    let bundles: Vec<_> = state.bundles().iter().map(|id| address(*id, model[*id].address)).collect();
    Ok(format!(
        r#"resource "kubernetes_patch" "revision" {{
  api_version = "v1"
  kind        = "ConfigMap"
  metadata {{
    name      = "{name}"
    namespace = "{namespace}"
  }}
  patch      = {{ data = {{ revision = "{PATCHED_VALUE}" }} }}
  depends_on = [{}]
}}
"#,
        bundles.join(", ")
    ))
}
