// Generated from specs/ by `cargo run -p codegen`. Do not edit.

pub mod api_apps_v1;
pub mod api_core_v1;
pub mod api_meta_v1;
pub mod api_node_v1;
pub mod config_map_v1;
pub mod deployment_v1;
pub mod namespace_v1;
pub mod priority_class_v1;
pub mod runtime_class_v1;
pub mod secret_v1;
pub mod service_account_v1;
pub mod service_v1;
use keelson_schema::{JsonMap, Record, Resource, Value};
/// A resource type, and where the API keeps its objects.
#[derive(Debug)]
pub struct Kind {
    /// Its name in Terraform, then any aliases.
    pub names: &'static [&'static str],
    pub schema: Resource,
    pub identity_version: Option<i64>,
    pub api_version: &'static str,
    pub kind: &'static str,
    pub plural: &'static str,
    pub namespaced: bool,
    pub hooks: &'static [Hook],
    pub expand: fn(&Value, &Record) -> JsonMap,
    pub flatten: fn(&JsonMap) -> Value,
}
/// Behaviour that an override names and the provider implements.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hook {
    DefaultSecretName,
    DeleteDependentsFirst,
    SecretData,
    WaitForDefaultServiceAccount,
    WaitForDeployment,
    WaitForLoadBalancer,
    WaitForServiceAccountToken,
}
pub static KINDS: &[&Kind] = &[
    &config_map_v1::KIND,
    &deployment_v1::KIND,
    &namespace_v1::KIND,
    &priority_class_v1::KIND,
    &runtime_class_v1::KIND,
    &secret_v1::KIND,
    &service_account_v1::KIND,
    &service_v1::KIND,
];
