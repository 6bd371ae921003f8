//! What the tests share, and the steps that most of them take.

use std::ops::Deref;
use std::sync::OnceLock;

use anyhow::{Context, Result, anyhow, ensure};
use codegen::Project;
use serde_json::{Value as Json, json};
use tests::{Action, Cluster, Proxy, Release, Run, Workspace};

pub struct Lab {
    pub project: Project,
    cluster: OnceLock<Result<Cluster>>,
}

/// A workspace with a namespace of its own, which configurations know as `var.namespace`.
pub struct Scene {
    pub workspace: Workspace,
    pub namespace: &'static str,
}

impl Lab {
    pub fn new() -> Result<Lab> {
        Ok(Lab { project: Project::load(Project::own_root())?, cluster: OnceLock::new() })
    }

    /// Starts on first use, so that listing the tests needs none.
    pub fn cluster(&self) -> Result<&Cluster> {
        self.cluster.get_or_init(|| Cluster::start(Release::Current)).as_ref().map_err(|error| anyhow!("{error:#}"))
    }

    pub fn workspace(&self) -> Result<Workspace> {
        Workspace::new(self.cluster()?)
    }

    /// Creates a CRD behind Terraform's back, and waits until it is served.
    pub fn define(&self, definition: &Json) -> Result<()> {
        let (api, spec) = (&self.cluster()?.api, &definition["spec"]);
        api.create(DEFINITIONS, definition)?;
        let path = format!("/apis/{}/v1", spec["group"].as_str().unwrap_or_default());
        api.eventually(|api| api.get(&path)).map(drop)
    }

    pub fn scene(&self, namespace: &'static str) -> Result<Scene> {
        Scene::new(self.cluster()?, namespace)
    }
}

impl Deref for Scene {
    type Target = Workspace;

    fn deref(&self) -> &Workspace {
        &self.workspace
    }
}

impl Scene {
    pub fn new(cluster: &Cluster, namespace: &'static str) -> Result<Scene> {
        cluster.api.create("/api/v1/namespaces", &json!({ "metadata": { "name": namespace } }))?;
        let workspace = Workspace::new(cluster)?;
        workspace.write_file("namespace.tf", &format!("variable \"namespace\" {{ default = {namespace:?} }}"))?;
        Ok(Scene { workspace, namespace })
    }

    /// From here on the provider's requests go through a proxy.
    pub fn proxy(&self, cluster: &Cluster) -> Result<Proxy> {
        let proxy = Proxy::start(&cluster.api)?;
        self.write_file("provider.tf", &format!("provider \"kubernetes\" {{ host = {:?} }}", proxy.url))?;
        Ok(proxy)
    }

    /// Runs kubectl in the namespace, with the words of `command`.
    pub fn by_hand(&self, command: &str) -> Result<String> {
        self.kubectl(&[&["-n", self.namespace][..], &command.split(' ').collect::<Vec<_>>()].concat())
    }

    pub fn live(&self, object: &str, jsonpath: &str) -> Result<String> {
        self.kubectl(&["-n", self.namespace, "get", object, "-o", &format!("jsonpath={jsonpath}")])
    }

    pub fn expect(&self, object: &str, jsonpath: &str, wanted: &str) -> Result<()> {
        let found = self.live(object, jsonpath)?;
        ensure!(found == wanted, "{jsonpath} of {object} is {found:?}, not {wanted:?}");
        Ok(())
    }

    pub fn expect_plan(&self, address: &str, wanted: &[Action]) -> Result<()> {
        let plan = self.plan()?;
        ensure!(plan.actions(address) == wanted, "{address} plans {:?}, not {wanted:?}", plan.actions(address));
        Ok(())
    }

    /// Terraform must refuse to plan `configuration`.
    pub fn refuses(&self, configuration: &str, phrases: &[&str]) -> Result<Run> {
        self.write(configuration)?;
        self.terraform("plan")?.failed_with(phrases)
    }

    /// Terraform must plan `configuration` with a warning, and fail to apply it.
    pub fn refuses_to_apply(&self, configuration: &str, phrases: &[&str]) -> Result<Run> {
        self.write(configuration)?;
        self.terraform("plan -out=saved.plan")?.succeeded()?.says(&["Warning", "will fail"])?.says(phrases)?;
        self.terraform("apply saved.plan")?.failed_with(phrases)
    }

    /// The plan must show an update, and be empty once that is applied.
    pub fn revert_drift(&self, address: &str) -> Result<()> {
        self.expect_plan(address, &[Action::Update])?;
        self.terraform("apply saved.plan")?.succeeded()?;
        self.expect_empty_plan()
    }
}

/// A number from the environment.
pub fn setting(name: &'static str, default: u64) -> Result<u64> {
    std::env::var(name).map_or(Ok(default), |text| text.parse().context(name))
}

/// A resource of type `kubernetes_<kind>_v1`, named `app` in Terraform and in the scene's namespace.
pub fn resource(kind: &str, body: &str) -> String {
    resource_of_type(&format!("{kind}_v1"), body)
}

/// The same, of type `kubernetes_<name>`.
pub fn resource_of_type(name: &str, body: &str) -> String {
    format!(
        "resource \"kubernetes_{name}\" \"app\" {{\nmetadata {{\nname = \"app\"\nnamespace = var.namespace\n}}\n{body}\n}}\n"
    )
}

pub const DEPLOYMENT: &str = "kubernetes_deployment_v1.app";

/// With one container, `app`.
pub fn deployment(pod: &str, container: &str) -> String {
    let body = format!(
        r#"spec {{
  selector {{ match_labels = {{ app = "app" }} }}
  template {{
    metadata {{ labels = {{ app = "app" }} }}
    spec {{
      {pod}
      container {{
        name  = "app"
        image = "registry.invalid/app:1"
        {container}
      }}
    }}
  }}
}}"#
    );
    resource("deployment", &body)
}

pub fn env(name: &str, value: &str) -> String {
    format!("env {{\nname = {name:?}\nvalue = {value:?}\n}}\n")
}

/// The body of a CronJob.
pub const CRON_JOB: &str = "spec {\nschedule = \"0 0 1 1 *\"\njob_template {\nmetadata {}\nspec {\ntemplate {\nmetadata {}\nspec {\n\
                            container {\nname = \"app\"\nimage = \"app\"\n}\n}\n}\n}\n}\n}";

/// A `kubernetes_manifest` whose object has the same name, in the scene's namespace. `body` is the rest of the manifest.
pub fn manifest(name: &str, api_version: &str, kind: &str, body: &str) -> String {
    manifest_with(name, api_version, kind, body, "")
}

/// The same, with further arguments of the resource.
pub fn manifest_with(name: &str, api_version: &str, kind: &str, body: &str, arguments: &str) -> String {
    format!(
        "resource \"kubernetes_manifest\" {name:?} {{\nmanifest = {{\napiVersion = {api_version:?}\nkind = {kind:?}\n\
         metadata = {{ name = {name:?}, namespace = var.namespace }}\n{body}\n}}\n{arguments}\n}}\n"
    )
}

/// The CRD of `Widget` in `group`, whose spec has these properties and whose status has any.
pub fn widgets(group: &str, properties: Json) -> Json {
    let schema = json!({ "type": "object", "properties": {
        "spec": { "type": "object", "properties": properties },
        "status": { "type": "object", "x-kubernetes-preserve-unknown-fields": true },
    } });
    let version = json!({
        "name": "v1", "served": true, "storage": true, "subresources": { "status": {} }, "schema": { "openAPIV3Schema": schema },
    });
    json!({
        "apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition",
        "metadata": { "name": format!("widgets.{group}") },
        "spec": { "group": group, "scope": "Namespaced", "names": { "plural": "widgets", "kind": "Widget" }, "versions": [version] },
    })
}

/// `object` as the resource `kubernetes_manifest.<name>`.
pub fn manifest_of(name: &str, object: &Json) -> String {
    format!("resource \"kubernetes_manifest\" {name:?} {{\nmanifest = {object}\n}}\n")
}

pub const DEFINITIONS: &str = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions";

/// The provider's settings for reaching `proxy` over TLS, and so with credentials.
pub fn secure_host(proxy: &Proxy, cluster: &Cluster) -> Result<String> {
    let url = proxy.secured(tests::acceptor(&cluster.file("server"))?.build())?;
    Ok(format!("host = {url:?}\ncluster_ca_certificate = file({:?})", cluster.file("ca.crt")))
}
