//! What each fuzz target does with its input. Both `fuzz/` and the test of the inputs that it found run this.

use std::sync::LazyLock;

use keelson_model::google::Discovery;
use keelson_model::kubernetes::Kubernetes as OpenApi;
use keelson_model::{Overrides, api::Api};
use keelson_plugin::{ImportTarget, Instance, MovedState, Provider, msgpack};
use keelson_schema::{Json, Quantity, Value, conform, normalize, parse_json};
use provider::google::Google;
use provider::kubernetes::Kubernetes;
use tokio::runtime::Runtime;

static RUNTIME: LazyLock<Runtime> =
    LazyLock::new(|| tokio::runtime::Builder::new_current_thread().enable_time().build().unwrap());
static KUBERNETES: LazyLock<Kubernetes> = LazyLock::new(|| offline(Kubernetes::default()));
static GOOGLE: LazyLock<Google> = LazyLock::new(|| offline(Google::beta()));

/// With settings that are not known yet, a provider contacts nothing.
fn offline<P: Provider>(provider: P) -> P {
    let settings = [("host", Value::Unknown), ("project", "p".into()), ("zone", "z".into())];
    assert!(provider.configure(&Value::object(settings)).is_empty());
    provider
}

pub fn msgpack(input: &[u8]) {
    if let Ok(value) = msgpack::decode(input) {
        let encoded = msgpack::encode(&value);
        assert_eq!(msgpack::decode(&encoded).map(|again| msgpack::encode(&again).len() <= encoded.len()), Ok(true));
        KUBERNETES.functions().iter().for_each(|function| drop((function.call)(&value)));
    }
}

pub fn quantity(input: &[u8]) {
    let all: Vec<_> = String::from_utf8_lossy(input).splitn(2, ' ').filter_map(Quantity::parse).collect();
    if let [left, right] = all[..] {
        assert_eq!(left.rounded().rounded(), left.rounded());
        assert_eq!(left == right, !left.is_below(right) && !right.is_below(left));
    }
}

pub fn import_id(input: &[u8]) {
    fn import(provider: &impl Provider, names: &[&str], id: &str) {
        for (_, resource) in provider.resources().filter(|(name, _)| names.contains(name)) {
            assert!(RUNTIME.block_on(provider.import(resource, ImportTarget::Id(id.to_owned()))).is_err());
        }
    }
    let id = String::from_utf8_lossy(input);
    import(&*KUBERNETES, &["kubernetes_role_v1", "kubernetes_namespace_v1", "kubernetes_manifest"], &id);
    import(&*GOOGLE, &["google_container_cluster", "google_container_node_pool"], &id);
}

/// The input is `{"type", "attributes", "private"}`. It is upgraded, planned against and moved.
pub fn stored_state(input: &[u8]) {
    fn open(provider: &impl Provider, stored: &Json) {
        let Some((name, resource)) = provider.resources().find(|(name, _)| stored["type"] == *name) else { return };
        let (block, private) = (provider.schema(resource).block, stored["private"].to_string().into_bytes());
        let mut state = provider.upgrade_state(resource, conform(block, &stored["attributes"]));
        normalize(block, &mut state);
        provider.validate(resource, &state);
        for config in [state.clone(), conform(block, &Json::Null), Value::Null] {
            let prior = Instance { state: state.clone(), private: private.clone(), identity: Value::Null };
            RUNTIME.block_on(provider.plan(resource, prior, config));
        }
        let is_related =
            |other: &str| other.starts_with(name) || name == "kubernetes_manifest" || other.ends_with("manifest");
        for (_, target) in provider.resources().filter(|(other, _)| is_related(other)) {
            let source = MovedState {
                type_name: name.to_owned(),
                state: stored["attributes"].clone(),
                private: private.clone(),
            };
            drop(provider.move_state(target, source));
        }
    }
    if let Ok(stored) = parse_json(input) {
        open(&*KUBERNETES, &stored);
        open(&*GOOGLE, &stored);
    }
}

/// The input goes to the loader of each format.
pub fn specs(input: &[u8]) {
    fn read_types(api: &impl Api) {
        api.type_names().into_iter().for_each(|name| drop(api.api_type(name)));
    }
    let directory = tempfile::tempdir().unwrap();
    let file = directory.path().join("spec.json");
    std::fs::write(&file, input).unwrap();
    OpenApi::load(directory.path(), &directory.path().join("older")).iter().for_each(read_types);
    Discovery::load(&file, false).iter().for_each(read_types);
    drop(Overrides::parse([("overrides.yaml".to_owned(), String::from_utf8_lossy(input).into_owned())]));
    drop(keelson_model::crd::load(&[file], &["metadata"]));
}
