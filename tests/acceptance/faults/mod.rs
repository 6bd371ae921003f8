//! Faults between the providers and their servers. Most tests run one configuration that has every way of writing.

mod credentials;
mod deletion;
mod existence;
mod isolation;
mod limits;
mod panics;
mod retries;
mod soak;
mod text;

use std::collections::BTreeMap;
use std::ops::Deref;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Result, ensure};
use serde_json::{Value as Json, json};
use tests::gke::Gke;
use tests::{Api, Interference, Proxy, Request};

use crate::Test;
use crate::lab::{Lab, Scene, widgets};

pub fn all() -> Vec<Test> {
    [
        soak::all(),
        retries::all(),
        existence::all(),
        deletion::all(),
        credentials::all(),
        text::all(),
        limits::all(),
        panics::all(),
        isolation::all(),
    ]
    .into_iter()
    .flatten()
    .collect()
}

/// A scene with a typed custom resource and a GKE server, and a proxy in front of each server.
struct Rig {
    scene: Scene,
    api: Api,
    gke: Gke,
    proxies: [Proxy; 2],
}

/// The resources of [`Rig::configuration`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Subject {
    Typed,
    TypedGenerated,
    Manifest,
    ManifestGenerated,
    Custom,
    Cluster,
    Pool,
}

const ALL: [Subject; 7] = {
    use Subject::*;
    [Typed, TypedGenerated, Manifest, ManifestGenerated, Custom, Cluster, Pool]
};
/// Those that someone else can take the name of, and that do not wait for each other.
const NAMED: [Subject; 4] = [Subject::Typed, Subject::Manifest, Subject::Custom, Subject::Cluster];

type Data = BTreeMap<String, String>;

fn data(value: &str) -> Data {
    [("key".to_owned(), value.to_owned())].into()
}

impl Deref for Rig {
    type Target = Scene;

    fn deref(&self) -> &Scene {
        &self.scene
    }
}

impl Rig {
    fn new(lab: &Lab, namespace: &'static str) -> Result<Rig> {
        let (mut scene, cluster, gke) = (lab.scene(namespace)?, lab.cluster()?, Gke::start()?);
        let proxies = [scene.proxy(cluster)?, Proxy::before(&gke.url)?];
        let text_map = json!({ "type": "object", "additionalProperties": { "type": "string" } });
        let definition = widgets(&format!("{namespace}.test"), json!({ "data": text_map }));
        lab.define(&definition)?;
        scene.write_file("widgets.json", &definition.to_string())?;
        scene.write_file("google.tf", "provider \"google\" { poll_interval = \"50ms\" }")?;
        let variables =
            gke.environment().into_iter().map(|(name, value)| (name, value.replace(&gke.url, &proxies[1].url)));
        let variables = variables.chain([("KEELSON_CRDS", "widgets.json".to_owned())]);
        scene.workspace.environment.extend(variables.map(|(name, value)| (name, value.into())));
        Ok(Rig { scene, api: cluster.api.clone(), gke, proxies })
    }

    /// Each of `subjects` holds `data`.
    fn configuration(&self, subjects: &[Subject], data: &Data) -> String {
        subjects.iter().map(|subject| self.declaration(*subject, data)).collect()
    }

    fn declaration(&self, subject: Subject, data: &Data) -> String {
        let data = json!(data);
        let typed = |kind: &str, naming: &str, body: String| {
            format!(
                "resource \"kubernetes_{kind}_v1\" \"{subject:?}\" {{\nmetadata {{\n{naming}\nnamespace = var.namespace\n}}\n{body}\n}}\n"
            )
        };
        let manifest = |naming: &str| {
            format!(
                "resource \"kubernetes_manifest\" \"{subject:?}\" {{\nmanifest = {{ apiVersion = \"v1\", kind = \"ConfigMap\", \
                 data = {data}, metadata = {{ {naming}, namespace = var.namespace }} }}\n}}\n"
            )
        };
        match subject {
            Subject::Typed => typed("config_map", "name = \"typed\"", format!("data = {data}")),
            Subject::TypedGenerated => typed("config_map", "generate_name = \"typed-\"", format!("data = {data}")),
            Subject::Manifest => manifest("name = \"manifest\""),
            Subject::ManifestGenerated => manifest("generateName = \"manifest-\""),
            Subject::Custom => typed(
                &format!("{}_test_widget", self.namespace),
                "name = \"custom\"",
                format!("spec {{ data = {data} }}"),
            ),
            Subject::Cluster => format!(
                "resource \"google_container_cluster\" \"Cluster\" {{\nname = \"c\"\ninitial_node_count = 1\n\
                 deletion_protection = false\nresource_labels = {data}\n}}\n"
            ),
            Subject::Pool => format!(
                "resource \"google_container_node_pool\" \"Pool\" {{\nname = \"p\"\ncluster = google_container_cluster.Cluster.name\n\
                 node_config {{ labels = {data} }}\n}}\n"
            ),
        }
    }

    fn collection(&self, subject: Subject) -> String {
        match (subject, self.namespace) {
            (Subject::Custom, namespace) => format!("/apis/{namespace}.test/v1/namespaces/{namespace}/widgets"),
            (_, namespace) => format!("/api/v1/namespaces/{namespace}/configmaps"),
        }
    }

    /// Every object on the servers, with what it holds.
    fn objects(&self) -> Result<Vec<(Subject, Data)>> {
        let mut found: Vec<(Subject, Json)> = Vec::new();
        for collection in [Subject::Typed, Subject::Custom].map(|subject| self.collection(subject)) {
            for object in self.api.get(&collection)?["items"].as_array().into_iter().flatten() {
                let subject = match object["metadata"]["name"].as_str().unwrap_or_default() {
                    "typed" => Subject::Typed,
                    "manifest" => Subject::Manifest,
                    "custom" => Subject::Custom,
                    name if name.starts_with("typed-") => Subject::TypedGenerated,
                    name if name.starts_with("manifest-") => Subject::ManifestGenerated,
                    _ => continue,
                };
                found.push((subject, object.get("spec").unwrap_or(object)["data"].clone()));
            }
        }
        found.extend(self.gke.object("c").map(|cluster| (Subject::Cluster, cluster["resourceLabels"].clone())));
        found.extend(self.gke.object("c/p").map(|pool| (Subject::Pool, pool["config"]["labels"].clone())));
        found.sort_by_key(|(subject, _)| *subject);
        let own = |(subject, held): (Subject, Json)| {
            let mut held: Data = serde_json::from_value(held).unwrap_or_default();
            held.retain(|key, _| !key.starts_with("goog-"));
            (subject, held)
        };
        Ok(found.into_iter().map(own).collect())
    }

    /// The servers have one object for each of `subjects`, and no other.
    fn expect_objects(&self, subjects: &[Subject], data: &Data) -> Result<()> {
        let (found, wanted): (_, Vec<_>) =
            (self.objects()?, subjects.iter().map(|each| (*each, data.clone())).collect());
        ensure!(found == wanted, "the servers have {found:?}, not {wanted:?}");
        Ok(())
    }

    fn expect_in_state(&self, count: usize) -> Result<()> {
        let found = self.instances()?.into_values().flatten().count();
        ensure!(found == count, "the state has {found} objects, not {count}");
        Ok(())
    }

    fn inject(&self, rule: impl FnMut(&Request) -> Option<Interference> + Send + 'static) {
        let rule = Arc::new(Mutex::new(rule));
        for proxy in &self.proxies {
            let rule = Arc::clone(&rule);
            proxy.inspect(move |request| rule.lock().unwrap_or_else(PoisonError::into_inner)(request));
        }
    }

    /// `rule` is also told how often the very same request has come before.
    fn inject_by_attempt(&self, mut rule: impl FnMut(&Request, usize) -> Option<Interference> + Send + 'static) {
        let mut seen = BTreeMap::<_, usize>::new();
        self.inject(move |request| {
            let count = seen.entry((request.line.clone(), request.body.clone())).or_default();
            *count += 1;
            rule(request, *count - 1)
        });
    }

    fn heal(&self) {
        self.inject(|_| None);
    }

    /// Makes the objects of [`NAMED`] behind Terraform's back. Nothing stays of any that were there.
    fn intruder(&self) -> impl Fn(Subject) -> Result<()> + Send + use<> {
        let (api, gke, group) = (self.api.clone(), self.gke.clone(), format!("{}.test/v1", self.namespace));
        let [maps, widgets] = [Subject::Typed, Subject::Custom].map(|subject| self.collection(subject));
        move |subject| {
            let (name, theirs) = (format!("{subject:?}").to_lowercase(), data("theirs"));
            let (collection, mut object) = match subject {
                Subject::Cluster => {
                    return gke
                        .replace_cluster(&json!({ "name": "c", "initialNodeCount": 1, "resourceLabels": theirs }));
                }
                Subject::Custom => {
                    (&widgets, json!({ "apiVersion": group, "kind": "Widget", "spec": { "data": theirs } }))
                }
                _ => (&maps, json!({ "data": theirs })),
            };
            object["metadata"] = json!({ "name": name });
            let _ = api.delete(&format!("{collection}/{name}"));
            api.create(collection, &object).map(drop)
        }
    }
}

/// Which of [`NAMED`] a write is about.
fn subject_of(request: &Request) -> Subject {
    match &request.line {
        line if line.contains("/clusters") => Subject::Cluster,
        line if line.contains("/widgets") => Subject::Custom,
        line if line.contains("/configmaps/manifest") => Subject::Manifest,
        _ => Subject::Typed,
    }
}
