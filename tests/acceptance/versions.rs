//! Clusters that serve other API versions than the specs'.

use anyhow::{Result, ensure};
use tests::{Cluster, Interference, Release};

use crate::lab::{CRON_JOB, DEPLOYMENT, Lab, Scene, deployment, resource, resource_of_type};
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![
        kubernetes_1_17,
        kubernetes_1_25,
        kubernetes_1_33,
        what_is_too_new_fails_before_anything_is_written,
        a_version_can_come_and_go,
        a_current_cluster_is_not_asked_what_it_serves
    ]
}

fn ingress(port: &str, path: &str) -> String {
    let backend = |port| format!("{{\nservice {{\nname = \"web\"\nport {{ {port} }}\n}}\n}}");
    let rule = format!("rule {{\nhttp {{\npath {{\npath = \"/\"\n{path}\nbackend {}\n}}\n}}\n}}", backend(port));
    resource("ingress", &format!("spec {{\ndefault_backend {}\n{rule}\n}}", backend("number = 80")))
}

fn autoscaler(pin: &str, percent: u8) -> String {
    let body = format!(
        r#"{pin}
spec {{
  max_replicas = 3
  scale_target_ref {{
    api_version = "apps/v1"
    kind        = "Deployment"
    name        = "other"
  }}
  metric {{
    type = "Resource"
    resource {{
      name = "cpu"
      target {{
        type                = "Utilization"
        average_utilization = {percent}
      }}
    }}
  }}
}}"#
    );
    resource_of_type("horizontal_pod_autoscaler_v2", &body)
}

fn cluster_wide(kind: &str, name: &str, body: &str) -> String {
    format!("resource \"kubernetes_{kind}_v1\" \"app\" {{\nmetadata {{ name = {name:?} }}\n{body}\n}}\n")
}

/// Kinds that have changed their version since 1.17.
fn application(port: &str, percent: u8) -> String {
    [
        ingress(port, ""),
        autoscaler("", percent),
        deployment("", ""),
        resource("cron_job", CRON_JOB),
        resource("pod_disruption_budget", "spec {\nmin_available = 1\nselector { match_labels = { a = \"b\" } }\n}"),
        cluster_wide("runtime_class", "app", "handler = \"runsc\""),
        cluster_wide("csi_driver", "app", "spec { attach_required = true }"),
    ]
    .concat()
}

fn play_application(scene: &Scene, ingress_port: &str) -> Result<()> {
    scene.converge(&application("number = 8080", 50))?;
    scene.converge(&application("name = \"http\"", 60))?;
    scene.expect("ingress/app", &format!("{{.spec.rules[0].http.paths[0].backend.{ingress_port}}}"), "http")?;
    scene.expect("horizontalpodautoscalers.v1.autoscaling/app", "{.spec.targetCPUUtilizationPercentage}", "60")
}

fn kubernetes_1_17(_: &Lab) -> Result<()> {
    let cluster = Cluster::start(Release::V1_17)?;
    let scene = Scene::new(&cluster, "old")?;
    play_application(&scene, "servicePort")?;
    let refused = |configuration: String, phrases: &[&str]| {
        scene.write(&configuration)?;
        scene.terraform("apply -auto-approve")?.failed_with(phrases)?.says(&["Kubernetes v1.17"])
    };
    refused(ingress("number = 1", "path_type = \"Exact\""), &["path_type", "networking.k8s.io/v1beta1"])?;
    scene.expect("ingress/app", "{.spec.rules[0].http.paths[0].backend.servicePort}", "http")?;
    refused(cluster_wide("ingress_class", "app", "spec {}"), &["does not serve IngressClass", "NetworkPolicy"])?;
    refused(autoscaler("api_version = \"autoscaling/v2\"", 60), &["in autoscaling/v2.", "autoscaling/v2beta2"])?;
    for (version, percent) in [("v2beta1", 70), ("v1", 80)] {
        scene.converge(&autoscaler(&format!("api_version = \"autoscaling/{version}\""), percent))?;
        scene.expect(
            "horizontalpodautoscalers.v1.autoscaling/app",
            "{.spec.targetCPUUtilizationPercentage}",
            &percent.to_string(),
        )?;
    }
    scene.destroy()?;
    ensure!(scene.by_hand("get ingress,hpa,cronjob,pdb,runtimeclass,csidriver -o name")?.is_empty());
    Ok(())
}

fn kubernetes_1_25(_: &Lab) -> Result<()> {
    let cluster = Cluster::start(Release::V1_25)?;
    let scene = Scene::new(&cluster, "old")?;
    play_application(&scene, "service.port.name")?;
    scene.write(&deployment("", "lifecycle {\npre_stop {\nsleep { seconds = 5 }\n}\n}"))?;
    scene.terraform("apply -auto-approve")?.failed_with(&["The cluster has no", "sleep", "Kubernetes v1.25"])?;
    scene.expect("deploy/app", "{.metadata.generation}", "1")?;
    ensure!(
        scene.attributes(DEPLOYMENT)?["spec"][0]["template"][0]["spec"][0]["container"][0]["lifecycle"][0].is_null()
    );

    scene.write(&cluster_wide("device_class", "app", "spec {}"))?;
    scene.terraform("apply -auto-approve")?.failed_with(&["does not serve DeviceClass", "Kubernetes v1.25"])?;
    // This release serves both versions, and warns of the older.
    let pinned = autoscaler("api_version = \"autoscaling/v2beta2\"", 70);
    scene.converge(&pinned)?.says(&["Warning: The server warns about", "deprecated in v1.23+"])?;
    scene.destroy()
}

/// Kinds that were beta in 1.33. `pin` goes into those of the devices.
fn devices(pin: &str, count: u8) -> String {
    let request =
        format!("request {{\nname = \"gpu\"\nexactly {{\ndevice_class_name = \"app\"\ncount = {count}\n}}\n}}");
    let device = format!("device {{\nname = \"card\"\nattribute {{\nkey = \"cores\"\nint = {count}\n}}\n}}");
    let pool = "pool {\nname = \"all\"\ngeneration = 1\nresource_slice_count = 1\n}";
    [
        cluster_wide(
            "volume_attributes_class",
            "app",
            "driver_name = \"disk.example.com\"\nparameters = { iops = 4000 }",
        ),
        cluster_wide("device_class", "app", &format!("{pin}\nspec {{}}")),
        resource("resource_claim", &format!("{pin}\nspec {{\ndevices {{\n{request}\n}}\n}}")),
        resource("resource_claim_template", &format!("{pin}\nspec {{\nspec {{\ndevices {{\n{request}\n}}\n}}\n}}")),
        cluster_wide(
            "resource_slice",
            "app",
            &format!("{pin}\nspec {{\ndriver = \"gpu.example.com\"\nall_nodes = true\n{pool}\n{device}\n}}"),
        ),
    ]
    .concat()
}

fn kubernetes_1_33(_: &Lab) -> Result<()> {
    let cluster = Cluster::start(Release::V1_33)?;
    let scene = Scene::new(&cluster, "old")?;
    for (pin, count) in [("", 2), ("api_version = \"resource.k8s.io/v1beta1\"", 3)] {
        scene.converge(&devices(pin, count))?;
        let count = count.to_string();
        scene.expect("resourceclaims.v1beta1.resource.k8s.io/app", "{.spec.devices.requests[0].count}", &count)?;
        scene.expect("resourceclaimtemplates.v1beta2.resource.k8s.io/app", "{..requests[0].exactly.count}", &count)?;
        scene.expect(
            "resourceslices.v1beta2.resource.k8s.io/app",
            "{.spec.devices[0].attributes.cores.int}",
            &count,
        )?;
    }
    // This field is alpha, and switched off. Adding it would replace the claim.
    let gated = devices("", 3).replace("count = 3", "count = 3\nadmin_access = true");
    scene.refuses(&gated, &["The server dropped", "admin_access"])?;
    scene.write(&devices("", 3))?;

    scene.expect("volumeattributesclass/app", "{.apiVersion} {.parameters.iops}", "storage.k8s.io/v1beta1 4000")?;
    scene.destroy()?;
    ensure!(scene.by_hand("get deviceclass,resourceclaim,resourceclaimtemplate,resourceslice -o name")?.is_empty());
    Ok(())
}

fn what_is_too_new_fails_before_anything_is_written(lab: &Lab) -> Result<()> {
    let scene = lab.scene("too-new")?;
    let both = |mode: &str| {
        let volume = format!("volume {{\nname = \"scratch\"\nempty_dir {{ {mode} }}\n}}");
        let container = "container {\nname = \"app\"\nimage = \"app\"\n}";
        let job = format!(
            "wait_for_completion = false\nspec {{\ntemplate {{\nmetadata {{}}\nspec {{\n{volume}\n{container}\n}}\n}}\n}}"
        );
        deployment(&volume, "") + &resource("job", &job)
    };
    scene.converge(&both(""))?;
    let before = scene.by_hand("get deploy/app job/app -o jsonpath={..uid}{..generation}")?;

    let phrases = ["The cluster has no", "empty_dir", "came with Kubernetes 1.37"];
    // The Job would be replaced.
    scene.refuses(&both("mode = \"0755\""), &phrases)?;
    scene.terraform(&format!("apply -auto-approve -target={DEPLOYMENT}"))?.failed_with(&phrases)?;
    ensure!(scene.by_hand("get deploy/app job/app -o jsonpath={..uid}{..generation}")? == before);

    scene.write(&cluster_wide(
        "storage_version_migration",
        "app",
        "spec {\nresource {\ngroup = \"apps\"\nresource = \"deployments\"\n}\n}",
    ))?;
    scene.terraform("apply -auto-approve")?.failed_with(&["does not serve StorageVersionMigration"]).map(drop)
}

fn a_version_can_come_and_go(_: &Lab) -> Result<()> {
    let cluster = Cluster::start(Release::V1_17)?;
    let scene = Scene::new(&cluster, "hidden")?;
    let proxy = scene.proxy(&cluster)?;
    let hide = |hidden: &'static [&str]| {
        proxy.interfere(move |request| {
            let version = request.split(['/', '?']).skip_while(|part| *part != "scheduling.k8s.io").nth(1)?;
            hidden.contains(&version).then_some(Interference::Answer(404, "404 page not found"))
        })
    };
    let classes = |text| {
        format!(
            "resource \"kubernetes_priority_class_v1\" \"app\" {{\ncount = 12\nvalue = 1\ndescription = {text:?}\n\
             metadata {{ name = \"class-${{count.index}}\" }}\n}}"
        )
    };
    hide(&["v1"]);
    scene.converge(&classes("first"))?;
    proxy.requests();
    scene.expect_empty_plan()?;
    let requests = proxy.requests();
    let asked = requests.iter().filter(|request| request.ends_with("/apis/scheduling.k8s.io/v1beta1")).count();
    ensure!(asked == 1, "{requests:#?}");

    hide(&[]);
    scene.expect_empty_plan()?;
    hide(&["v1"]);
    scene.converge(&classes("second"))?;
    scene.expect("priorityclass/class-0", "{.description}", "second")?;

    hide(&["v1", "v1beta1"]);
    scene.terraform("apply -refresh-only -auto-approve")?.failed_with(&["does not serve PriorityClass"])?;
    ensure!(scene.instances()?["kubernetes_priority_class_v1.app"].len() == 12);
    hide(&["v1"]);
    scene.destroy()?;
    ensure!(!cluster.api.exists("/apis/scheduling.k8s.io/v1/priorityclasses/class-0")?);
    Ok(())
}

fn a_current_cluster_is_not_asked_what_it_serves(lab: &Lab) -> Result<()> {
    let scene = lab.scene("no-discovery")?;
    let proxy = scene.proxy(lab.cluster()?)?;
    scene.converge(&(ingress("number = 80", "") + &autoscaler("", 50)))?;
    let requests = proxy.requests();
    ensure!(requests.len() >= 4 && requests.iter().all(|it| it.contains("/namespaces/")), "{requests:#?}");
    Ok(())
}
