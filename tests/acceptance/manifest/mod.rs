//! `kubernetes_manifest`.

mod changes;
mod large_schemas;
mod object;
mod refusals;
mod takeover;

use crate::Test;
use crate::lab::manifest_with;

pub fn all() -> Vec<Test> {
    [changes::all(), takeover::all(), refusals::all(), object::all(), large_schemas::all()]
        .into_iter()
        .flatten()
        .collect()
}

const APP: &str = "kubernetes_manifest.app";
const CONTAINER: &str = "{.spec.template.spec.containers[0]";

/// A Deployment with one container, `app`. Each argument adds to that part of the manifest.
fn deployment(spec: &str, pod: &str, container: &str) -> String {
    deployment_with(spec, pod, container, "")
}

fn deployment_with(spec: &str, pod: &str, container: &str, arguments: &str) -> String {
    let body = format!(
        r#"spec = {{
  selector = {{ matchLabels = {{ app = "app" }} }}
  {spec}
  template = {{
    metadata = {{ labels = {{ app = "app" }} }}
    spec = {{
      {pod}
      containers = [{{
        name  = "app"
        image = "registry.invalid/app:1"
        {container}
      }}]
    }}
  }}
}}"#
    );
    manifest_with("app", "apps/v1", "Deployment", &body, arguments)
}
