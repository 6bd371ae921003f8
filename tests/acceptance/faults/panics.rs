//! A panic in one call. This program itself is the provider, so that the real one needs no way to make it panic.

use std::process::ExitCode;

use anyhow::{Result, ensure};
use keelson_plugin::{Function, IdentitySchema, ImportTarget, Instance, MovedState, Outcome, Planned, Provider};
use keelson_schema::{Block, Diagnostic, Resource, Value};
use provider::kubernetes::Kubernetes;

use crate::lab::{Lab, resource};
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![a_panic_fails_one_resource_and_quotes_nothing]
}

fn a_panic_fails_one_resource_and_quotes_nothing(lab: &Lab) -> Result<()> {
    let mut scene = lab.scene("panic")?;
    scene.workspace.environment.insert("TF_LOG_PROVIDER", "TRACE".into());
    scene.use_provider(&std::env::current_exe()?)?;
    scene.write(&(resource("secret", "data = { panic = \"canary\" }") + &resource("config_map", "")))?;
    let run = scene.terraform("apply -auto-approve")?;
    let said = run.failed_with(&["failed unexpectedly", "with kubernetes_secret_v1.app", "Keelson failed at"])?.said();
    ensure!(!said.contains("canary"), "{said}");
    ensure!(scene.instances()?.into_keys().eq(["kubernetes_config_map_v1.app"]));
    Ok(())
}

pub fn serve_panicking() -> Result<ExitCode> {
    tokio::runtime::Runtime::new()?.block_on(keelson_plugin::serve(Panicking(Kubernetes::default())))?;
    Ok(ExitCode::SUCCESS)
}

struct Panicking(Kubernetes);

/// Hands these methods on.
macro_rules! delegate {
    ($(fn $name:ident($($argument:ident: $type:ty),*) -> $result:ty;)*) => {
        $(fn $name(&self, $($argument: $type),*) -> $result {
            self.0.$name($($argument),*)
        })*
    };
}

impl Provider for Panicking {
    type Resource = <Kubernetes as Provider>::Resource;
    type DataSource = <Kubernetes as Provider>::DataSource;

    delegate! {
        fn config_schema() -> &'static Block;
        fn resources() -> impl Iterator<Item = (&'static str, Self::Resource)>;
        fn schema(resource: Self::Resource) -> &'static Resource;
        fn identity_schema(resource: Self::Resource) -> Option<IdentitySchema>;
        fn data_sources() -> impl Iterator<Item = (&'static str, Self::DataSource, &'static Resource)>;
        fn ephemerals() -> impl Iterator<Item = (&'static str, Self::Resource)>;
        fn functions() -> &'static [Function];
        fn validate_config(config: &Value) -> Vec<Diagnostic>;
        fn configure(config: &Value) -> Vec<Diagnostic>;
        fn stop() -> ();
        fn validate(resource: Self::Resource, config: &Value) -> Vec<Diagnostic>;
        fn move_state(resource: Self::Resource, source: MovedState) -> Result<Instance, Diagnostic>;
        fn read(resource: Self::Resource, current: Instance) -> impl Future<Output = Outcome<Instance>>;
        fn read_data(source: Self::DataSource, config: Value) -> impl Future<Output = Outcome<Value>>;
        fn import(resource: Self::Resource, target: ImportTarget) -> impl Future<Output = Result<Instance, Diagnostic>>;
        fn plan(resource: Self::Resource, prior: Instance, config: Value) -> impl Future<Output = Outcome<Planned>>;
    }

    async fn apply(
        &self,
        resource: Self::Resource,
        prior: Value,
        planned: Instance,
        config: Value,
    ) -> Outcome<Instance> {
        assert!(config.get("data").get("panic").is_null(), "{config:?}");
        self.0.apply(resource, prior, planned, config).await
    }
}
