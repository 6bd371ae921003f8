// Generated from specs/ by `cargo run -p codegen`. Do not edit.

pub mod all_namespaces_data_block;
pub mod annotations;
pub mod api_admissionregistration_v1;
pub mod api_apiextensions_v1;
pub mod api_apiregistration_v1;
pub mod api_apps_v1;
pub mod api_authentication_v1;
pub mod api_autoscaling_v1;
pub mod api_autoscaling_v2;
pub mod api_batch_v1;
pub mod api_certificates_v1;
pub mod api_coordination_v1;
pub mod api_core_v1;
pub mod api_discovery_v1;
pub mod api_flowcontrol_v1;
pub mod api_local_bundle;
pub mod api_local_discovery;
pub mod api_local_manifest;
pub mod api_local_nodes;
pub mod api_local_patch;
pub mod api_meta_v1;
pub mod api_networking_v1;
pub mod api_networking_v1beta1;
pub mod api_node_v1;
pub mod api_policy_v1;
pub mod api_rbac_v1;
pub mod api_resource_v1;
pub mod api_resources_data_block;
pub mod api_scheduling_v1alpha3;
pub mod api_service_v1;
pub mod api_storage_v1;
pub mod api_storagemigration_v1;
pub mod bundle;
pub mod certificate_signing_request_v1;
pub mod certificate_signing_request_v1_ephemeral_block;
pub mod cleanup;
pub mod cluster_role_binding_v1;
pub mod cluster_role_v1;
pub mod cluster_trust_bundle_v1;
pub mod config_map_v1;
pub mod config_map_v1_data;
pub mod config_map_v1_data_block;
pub mod controller_revision_v1;
pub mod cron_job_v1;
pub mod csi_driver_v1;
pub mod csi_node_v1;
pub mod csi_storage_capacity_v1;
pub mod custom_resource_definition_v1;
pub mod daemon_set_v1;
pub mod default_service_account_v1;
pub mod deployment_v1;
pub mod device_class_v1;
pub mod device_taint_rule_v1;
pub mod endpoint_slice_v1;
pub mod endpoint_slice_v1_data_block;
pub mod endpoints_v1;
pub mod endpoints_v1_data_block;
pub mod env;
pub mod event_v1;
pub mod flow_schema_v1;
pub mod horizontal_pod_autoscaler_v1;
pub mod horizontal_pod_autoscaler_v2;
pub mod ingress;
pub mod ingress_class_v1;
pub mod ingress_data_block;
pub mod ingress_v1;
pub mod ingress_v1_data_block;
pub mod ip_address_v1;
pub mod job_v1;
pub mod labels;
pub mod lease_v1;
pub mod limit_range_v1;
pub mod manifest;
pub mod mutating_admission_policy_binding_v1;
pub mod mutating_admission_policy_v1;
pub mod mutating_webhook_configuration_v1;
pub mod mutating_webhook_configuration_v1_data_block;
pub mod namespace_v1;
pub mod namespace_v1_data_block;
pub mod network_policy_v1;
pub mod node_taint;
pub mod node_v1;
pub mod nodes_data_block;
pub mod patch;
pub mod persistent_volume_claim_v1;
pub mod persistent_volume_claim_v1_data_block;
pub mod persistent_volume_v1;
pub mod persistent_volume_v1_data_block;
pub mod pod_certificate_request_v1;
pub mod pod_disruption_budget_v1;
pub mod pod_template_v1;
pub mod pod_v1;
pub mod pod_v1_data_block;
pub mod priority_class_v1;
pub mod priority_level_configuration_v1;
pub mod replica_set_v1;
pub mod replication_controller_v1;
pub mod resource_claim_template_v1;
pub mod resource_claim_v1;
pub mod resource_data_block;
pub mod resource_quota_v1;
pub mod resource_slice_v1;
pub mod resources_data_block;
pub mod role_binding_v1;
pub mod role_v1;
pub mod rollout_restart_action_block;
pub mod run_job_action_block;
pub mod runtime_class_v1;
pub mod secret_v1;
pub mod secret_v1_data;
pub mod secret_v1_data_block;
pub mod server_version_data_block;
pub mod service_account_v1;
pub mod service_account_v1_data_block;
pub mod service_cidr_v1;
pub mod service_v1;
pub mod service_v1_data_block;
pub mod stateful_set_v1;
pub mod status;
pub mod storage_class_v1;
pub mod storage_class_v1_data_block;
pub mod storage_version_migration_v1;
pub mod token_request_v1;
pub mod token_request_v1_ephemeral_block;
pub mod validating_admission_policy_binding_v1;
pub mod validating_admission_policy_v1;
pub mod validating_webhook_configuration_v1;
pub mod volume_attachment_v1;
pub mod volume_attributes_class_v1;
pub mod wait;
/// Of the API's spec: the minor version of Kubernetes, or the revision of a Discovery document.
pub const RELEASE: u32 = 37u32;
mod kind_traits;
use keelson_schema::{JsonMap, Origins, Resource, Value, Version};
pub use self::kind_traits::{Data, KindRule, Readiness, TRAITS, Traits, Wave};
/// The release of Kubernetes that the specs are from.
pub const SPEC_MINOR: u32 = 37;
/// A type that stands for one object, and where the API keeps it.
#[derive(Debug)]
pub struct Kind {
    /// Its name in Terraform, then any aliases.
    pub names: &'static [&'static str],
    pub schema: Resource,
    pub identity_version: Option<i64>,
    /// The version whose shape the schema has.
    pub api_version: &'static str,
    pub kind: &'static str,
    pub plural: &'static str,
    pub namespaced: bool,
    /// Those that it can be served as, the best first.
    pub versions: &'static [Version],
    pub hooks: &'static [Hook],
    pub expand: fn(&Value, &Origins) -> JsonMap,
    pub flatten: fn(&JsonMap) -> Value,
}
/// A type with code of its own.
#[derive(Debug)]
pub struct Special<H> {
    pub names: &'static [&'static str],
    pub schema: Resource,
    pub handler: H,
}
#[derive(Clone, Copy, Debug)]
pub enum Type<H: 'static> {
    Kind(&'static Kind),
    Special(&'static Special<H>),
}
impl<H> Type<H> {
    pub fn names(self) -> &'static [&'static str] {
        match self {
            Type::Kind(kind) => kind.names,
            Type::Special(special) => special.names,
        }
    }
    pub fn schema(self) -> &'static Resource {
        match self {
            Type::Kind(kind) => &kind.schema,
            Type::Special(special) => &special.schema,
        }
    }
    pub fn kind(self) -> Option<&'static Kind> {
        match self {
            Type::Kind(kind) => Some(kind),
            Type::Special(_) => None,
        }
    }
}
/// Behaviour that an override names and the provider implements.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hook {
    AdoptDefault,
    BinaryPlaceholders,
    CpuTarget,
    DefaultSecretName,
    Definition,
    DeleteDependentsFirst,
    IssueCertificate,
    JobLabels,
    PodAdmission,
    PodPhase,
    SecretData,
    SecretSource,
    TextPlaceholders,
    WaitForClaim,
    WaitForDaemonSet,
    WaitForDefaultServiceAccount,
    WaitForDeployment,
    WaitForIngress,
    WaitForJob,
    WaitForLoadBalancer,
    WaitForPod,
    WaitForQuota,
    WaitForReplicas,
    WaitForServiceAccountToken,
    WaitForStatefulSet,
    WaitForVolume,
}
/// The code behind a special resource.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handler {
    Annotations,
    Bundle,
    Cleanup,
    ConfigMapData,
    Env,
    Labels,
    Manifest,
    NodeTaint,
    Patch,
    SecretData,
    Status,
    TokenRequest,
    Wait,
}
/// The code behind a special data source.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Query {
    ApiResources,
    Namespaces,
    Nodes,
    Resource,
    Resources,
    ServerVersion,
}
/// The code behind an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Procedure {
    RolloutRestart,
    RunJob,
}
/// The code that tells whether the server chose a value. An override names it, and the provider implements it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ServerRule {
    AggregatedRules,
    Allocated,
    BackoffLimit,
    ContainerPullPolicy,
    GeneratedSelector,
    ListKind,
    PersistentMode,
    ProvisionedVolume,
    SameAsPort,
    SingularName,
    SubjectGroup,
    VolumePullPolicy,
}
impl ServerRule {
    /// The rule that a descriptor's `ServerValue::Rule` names.
    pub fn named(name: &str) -> Option<ServerRule> {
        match name {
            "aggregated_rules" => Some(ServerRule::AggregatedRules),
            "allocated" => Some(ServerRule::Allocated),
            "backoff_limit" => Some(ServerRule::BackoffLimit),
            "container_pull_policy" => Some(ServerRule::ContainerPullPolicy),
            "generated_selector" => Some(ServerRule::GeneratedSelector),
            "list_kind" => Some(ServerRule::ListKind),
            "persistent_mode" => Some(ServerRule::PersistentMode),
            "provisioned_volume" => Some(ServerRule::ProvisionedVolume),
            "same_as_port" => Some(ServerRule::SameAsPort),
            "singular_name" => Some(ServerRule::SingularName),
            "subject_group" => Some(ServerRule::SubjectGroup),
            "volume_pull_policy" => Some(ServerRule::VolumePullPolicy),
            _ => None,
        }
    }
}
pub static RESOURCES: &[Type<Handler>] = &[
    Type::Special(&annotations::SPECIAL),
    Type::Kind(&api_service_v1::KIND),
    Type::Special(&bundle::SPECIAL),
    Type::Kind(&certificate_signing_request_v1::KIND),
    Type::Special(&cleanup::SPECIAL),
    Type::Kind(&cluster_role_binding_v1::KIND),
    Type::Kind(&cluster_role_v1::KIND),
    Type::Kind(&cluster_trust_bundle_v1::KIND),
    Type::Kind(&config_map_v1::KIND),
    Type::Special(&config_map_v1_data::SPECIAL),
    Type::Kind(&controller_revision_v1::KIND),
    Type::Kind(&cron_job_v1::KUBERNETES_CRON_JOB),
    Type::Kind(&cron_job_v1::KIND),
    Type::Kind(&csi_driver_v1::KIND),
    Type::Kind(&csi_node_v1::KIND),
    Type::Kind(&csi_storage_capacity_v1::KIND),
    Type::Kind(&custom_resource_definition_v1::KIND),
    Type::Kind(&daemon_set_v1::KIND),
    Type::Kind(&default_service_account_v1::KIND),
    Type::Kind(&deployment_v1::KIND),
    Type::Kind(&device_class_v1::KIND),
    Type::Kind(&device_taint_rule_v1::KIND),
    Type::Kind(&endpoint_slice_v1::KIND),
    Type::Kind(&endpoints_v1::KIND),
    Type::Special(&env::SPECIAL),
    Type::Kind(&event_v1::KIND),
    Type::Kind(&flow_schema_v1::KIND),
    Type::Kind(&horizontal_pod_autoscaler_v2::KUBERNETES_HORIZONTAL_POD_AUTOSCALER),
    Type::Kind(&horizontal_pod_autoscaler_v1::KIND),
    Type::Kind(&horizontal_pod_autoscaler_v2::KIND),
    Type::Kind(&ingress::KIND),
    Type::Kind(&ingress_class_v1::KIND),
    Type::Kind(&ingress_v1::KIND),
    Type::Kind(&ip_address_v1::KIND),
    Type::Kind(&job_v1::KIND),
    Type::Special(&labels::SPECIAL),
    Type::Kind(&lease_v1::KIND),
    Type::Kind(&limit_range_v1::KIND),
    Type::Special(&manifest::SPECIAL),
    Type::Kind(&mutating_admission_policy_binding_v1::KIND),
    Type::Kind(&mutating_admission_policy_v1::KIND),
    Type::Kind(
        &mutating_webhook_configuration_v1::KUBERNETES_MUTATING_WEBHOOK_CONFIGURATION,
    ),
    Type::Kind(&mutating_webhook_configuration_v1::KIND),
    Type::Kind(&namespace_v1::KIND),
    Type::Kind(&network_policy_v1::KIND),
    Type::Special(&node_taint::SPECIAL),
    Type::Kind(&node_v1::KIND),
    Type::Special(&patch::SPECIAL),
    Type::Kind(&persistent_volume_claim_v1::KIND),
    Type::Kind(&persistent_volume_v1::KIND),
    Type::Kind(&pod_certificate_request_v1::KIND),
    Type::Kind(&pod_disruption_budget_v1::KIND),
    Type::Kind(&pod_template_v1::KIND),
    Type::Kind(&pod_v1::KIND),
    Type::Kind(&priority_class_v1::KIND),
    Type::Kind(&priority_level_configuration_v1::KIND),
    Type::Kind(&replica_set_v1::KIND),
    Type::Kind(&replication_controller_v1::KIND),
    Type::Kind(&resource_claim_template_v1::KIND),
    Type::Kind(&resource_claim_v1::KIND),
    Type::Kind(&resource_quota_v1::KIND),
    Type::Kind(&resource_slice_v1::KIND),
    Type::Kind(&role_binding_v1::KIND),
    Type::Kind(&role_v1::KIND),
    Type::Kind(&runtime_class_v1::KIND),
    Type::Kind(&secret_v1::KIND),
    Type::Special(&secret_v1_data::SPECIAL),
    Type::Kind(&service_account_v1::KIND),
    Type::Kind(&service_cidr_v1::KIND),
    Type::Kind(&service_v1::KIND),
    Type::Kind(&stateful_set_v1::KIND),
    Type::Special(&status::SPECIAL),
    Type::Kind(&storage_class_v1::KIND),
    Type::Kind(&storage_version_migration_v1::KIND),
    Type::Special(&token_request_v1::SPECIAL),
    Type::Kind(&validating_admission_policy_binding_v1::KIND),
    Type::Kind(&validating_admission_policy_v1::KIND),
    Type::Kind(
        &validating_webhook_configuration_v1::KUBERNETES_VALIDATING_WEBHOOK_CONFIGURATION,
    ),
    Type::Kind(&validating_webhook_configuration_v1::KIND),
    Type::Kind(&volume_attachment_v1::KIND),
    Type::Kind(&volume_attributes_class_v1::KIND),
    Type::Special(&wait::SPECIAL),
];
pub static DATA_SOURCES: &[Type<Query>] = &[
    Type::Special(&all_namespaces_data_block::SPECIAL),
    Type::Special(&api_resources_data_block::SPECIAL),
    Type::Kind(&config_map_v1_data_block::KIND),
    Type::Kind(&endpoint_slice_v1_data_block::KIND),
    Type::Kind(&endpoints_v1_data_block::KIND),
    Type::Kind(&ingress_data_block::KIND),
    Type::Kind(&ingress_v1_data_block::KIND),
    Type::Kind(&mutating_webhook_configuration_v1_data_block::KIND),
    Type::Kind(&namespace_v1_data_block::KIND),
    Type::Special(&nodes_data_block::SPECIAL),
    Type::Kind(&persistent_volume_claim_v1_data_block::KIND),
    Type::Kind(&persistent_volume_v1_data_block::KIND),
    Type::Kind(&pod_v1_data_block::KIND),
    Type::Special(&resource_data_block::SPECIAL),
    Type::Special(&resources_data_block::SPECIAL),
    Type::Kind(&secret_v1_data_block::KIND),
    Type::Special(&server_version_data_block::SPECIAL),
    Type::Kind(&service_account_v1_data_block::KIND),
    Type::Kind(&service_v1_data_block::KIND),
    Type::Kind(&storage_class_v1_data_block::KIND),
];
pub static EPHEMERALS: &[Type<Handler>] = &[
    Type::Kind(&certificate_signing_request_v1_ephemeral_block::KIND),
    Type::Special(&token_request_v1_ephemeral_block::SPECIAL),
];
/// The data sources that are ephemeral resources too.
pub static EPHEMERAL_SOURCES: &[Type<Query>] = &[
    Type::Special(&resource_data_block::SPECIAL),
    Type::Kind(&secret_v1_data_block::KIND),
];
pub static ACTIONS: &[&Special<Procedure>] = &[
    &rollout_restart_action_block::SPECIAL,
    &run_job_action_block::SPECIAL,
];
