//! A small chart with random hooks. Its value `version` is in every object, and decides which of them exist.

use fastrand::Rng;
use serde_json::{Value as Json, json};

/// The version at which a hook of the upgrade fails.
pub const FAILING_VERSION: u32 = 3;
const EVENTS: [&str; 6] = ["pre-install", "post-install", "pre-upgrade", "post-upgrade", "pre-delete", "post-delete"];
const POLICIES: [&str; 3] = ["before-hook-creation", "hook-succeeded", "hook-failed"];
const VERSION: &str = "v{{ .Values.version }}";

/// Gives the chart's one template. The name of each hook starts with `hook-`.
pub fn template(seed: u64) -> String {
    let random = &mut Rng::with_seed(seed);
    let mut documents = vec![plain("ConfigMap", "object-always").to_string()];
    for number in 0..random.usize(2..5) {
        let kind = ["ConfigMap", "Secret", "ServiceAccount"][random.usize(..3)];
        let condition = format!("ne (int .Values.version) {}", random.u32(1..5));
        documents.push(only_if(&condition, &plain(kind, &format!("object-{number}"))));
    }

    for number in 0..random.usize(5..9) {
        let kind = ["ConfigMap", "ServiceAccount"][random.usize(..2)];
        let object = plain(kind, &format!("hook-{}-{number}", random.lowercase()));
        let events = some_of(random, &EVENTS, 1);
        let policies = some_of(random, &POLICIES, 0);
        documents.push(as_hook(random, object, &events, &policies).to_string());
    }

    // Helm cannot run a Job again unless a policy deletes it first.
    let events = some_of(random, &EVENTS, 1);
    let policies = format!("before-hook-creation,{}", POLICIES[random.usize(..3)]);
    documents.push(as_hook(random, job("hook-job", false), &events, &policies).to_string());
    let event = ["pre-upgrade", "post-upgrade"][random.usize(..2)];
    let policies = some_of(random, &POLICIES, 0);
    let failing = as_hook(random, job("hook-failing", true), event, &policies);
    documents.push(only_if(&format!("eq (int .Values.version) {FAILING_VERSION}"), &failing));

    random.shuffle(&mut documents);
    documents.join("\n---\n")
}

fn plain(kind: &str, name: &str) -> Json {
    json!({ "apiVersion": "v1", "kind": kind, "metadata": { "name": name, "labels": { "version": VERSION } } })
}

fn job(name: &str, fails: bool) -> Json {
    let container = json!({ "name": "main", "image": if fails { "stuck" } else { "done" } });
    let mut job = plain("Job", name);
    job["apiVersion"] = "batch/v1".into();
    job["spec"] = json!({ "template": { "spec": { "restartPolicy": "Never", "containers": [container] } } });
    if fails {
        job["spec"]["activeDeadlineSeconds"] = 1.into();
    }
    job
}

fn as_hook(random: &mut Rng, mut object: Json, events: &str, policies: &str) -> Json {
    let annotations = &mut object["metadata"]["annotations"];
    annotations["helm.sh/hook"] = events.into();
    annotations["helm.sh/hook-weight"] = random.i32(-1..2).to_string().into();
    if !policies.is_empty() {
        annotations["helm.sh/hook-delete-policy"] = policies.into();
    }
    object
}

/// Joins from `fewest` to three of the words.
fn some_of(random: &mut Rng, words: &[&str], fewest: usize) -> String {
    let count = random.usize(fewest..4);
    random.choose_multiple(words.iter().copied(), count).join(",")
}

fn only_if(condition: &str, object: &Json) -> String {
    format!("{{{{ if {condition} }}}}\n{object}\n{{{{ end }}}}")
}
