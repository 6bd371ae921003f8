// Generated from specs/ by `cargo run -p codegen`. Do not edit.

pub mod api_container;
pub mod client_config_data_block;
pub mod container_cluster;
pub mod container_cluster_data_block;
pub mod container_engine_versions_data_block;
pub mod container_node_pool;
/// Of the API's spec: the minor version of Kubernetes, or the revision of a Discovery document.
pub const RELEASE: u32 = 20261027u32;
use crate::gke::*;
pub static TABLES: Tables = Tables {
    resources: &[&container_cluster::SPECIAL, &container_node_pool::SPECIAL],
    data_sources: &[
        &client_config_data_block::SPECIAL,
        &container_cluster_data_block::SPECIAL,
        &container_engine_versions_data_block::SPECIAL,
    ],
    mappings: &[
        Mapping {
            handler: Handler::Cluster,
            places: &[
                Place {
                    pointer: "/addonsConfig/gcePersistentDiskCsiDriverConfig",
                    conversion: Conversion::Hook(Hook::DiskDriver),
                },
                Place {
                    pointer: "/authenticatorGroupsConfig/securityGroup",
                    conversion: Conversion::Hook(Hook::SecurityGroup),
                },
                Place {
                    pointer: "/autoscaling/autoprovisioningNodePoolDefaults",
                    conversion: Conversion::OnAutopilotIfChanged,
                },
                Place {
                    pointer: "/autoscaling/autoprovisioningNodePoolDefaults/upgradeSettings/strategy",
                    conversion: Conversion::Hook(Hook::UpgradeStrategy),
                },
                Place {
                    pointer: "/desired_emulated_version",
                    conversion: Conversion::Hook(Hook::UpgradeEnd),
                },
                Place {
                    pointer: "/effective_labels",
                    conversion: Conversion::Hook(Hook::EffectiveLabels),
                },
                Place {
                    pointer: "/fleet/membership_id",
                    conversion: Conversion::Hook(Hook::Membership),
                },
                Place {
                    pointer: "/fleet/membership_location",
                    conversion: Conversion::Hook(Hook::Membership),
                },
                Place {
                    pointer: "/ipAllocationPolicy/additionalIpRangesConfigs",
                    conversion: Conversion::AfterCreate,
                },
                Place {
                    pointer: "/ipAllocationPolicy/additionalPodRangesConfig",
                    conversion: Conversion::AfterCreate,
                },
                Place {
                    pointer: "/maintenancePolicy/window/maintenanceExclusions/*/endTime",
                    conversion: Conversion::Hook(Hook::OpenEnd),
                },
                Place {
                    pointer: "/maintenancePolicy/window/recurringMaintenanceWindow/windowDuration",
                    conversion: Conversion::Hook(Hook::InSeconds),
                },
                Place {
                    pointer: "/maintenancePolicy/window/recurringWindow/window/endTime",
                    conversion: Conversion::Hook(Hook::OpenEnd),
                },
                Place {
                    pointer: "/masterAuth/clientCertificateConfig",
                    conversion: Conversion::Hook(Hook::ClientCertificate),
                },
                Place {
                    pointer: "/masterAuthorizedNetworksConfig",
                    conversion: Conversion::MovedTo(
                        "/controlPlaneEndpointsConfig/ipEndpointsConfig/authorizedNetworksConfig",
                    ),
                },
                Place {
                    pointer: "/masterAuthorizedNetworksConfig",
                    conversion: Conversion::Switched,
                },
                Place {
                    pointer: "/min_master_version",
                    conversion: Conversion::Hook(Hook::LeastVersion),
                },
                Place {
                    pointer: "/network",
                    conversion: Conversion::ReadFrom("/networkConfig/network"),
                },
                Place {
                    pointer: "/networking_mode",
                    conversion: Conversion::Hook(Hook::NetworkingMode),
                },
                Place {
                    pointer: "/nodeConfig",
                    conversion: Conversion::Hook(Hook::DefaultPool),
                },
                Place {
                    pointer: "/nodeConfig/effective_taints",
                    conversion: Conversion::Hook(Hook::EffectiveTaints),
                },
                Place {
                    pointer: "/nodeConfig/kubeletConfig/insecureKubeletReadonlyPortEnabled",
                    conversion: Conversion::Hook(Hook::ClosedPort),
                },
                Place {
                    pointer: "/nodeConfig/labels",
                    conversion: Conversion::WithoutKeys(&["sandbox.gke.io/"]),
                },
                Place {
                    pointer: "/nodeConfig/taints",
                    conversion: Conversion::WithoutKeys(&["sandbox.gke.io/"]),
                },
                Place {
                    pointer: "/nodeConfig/taints",
                    conversion: Conversion::Hook(Hook::OwnTaints),
                },
                Place {
                    pointer: "/locations",
                    conversion: Conversion::Hook(Hook::OwnZone),
                },
                Place {
                    pointer: "/nodePools/*/autoscaling",
                    conversion: Conversion::Switched,
                },
                Place {
                    pointer: "/nodePools/*/managed_instance_group_urls",
                    conversion: Conversion::Hook(Hook::InstanceGroups),
                },
                Place {
                    pointer: "/nodePools/*/networkConfig/createPodRange",
                    conversion: Conversion::Hook(Hook::NewPodRange),
                },
                Place {
                    pointer: "/nodePools/*/config",
                    conversion: Conversion::Hook(Hook::DefaultScopes),
                },
                Place {
                    pointer: "/nodePools/*/config/effective_taints",
                    conversion: Conversion::Hook(Hook::EffectiveTaints),
                },
                Place {
                    pointer: "/nodePools/*/config/kubeletConfig/insecureKubeletReadonlyPortEnabled",
                    conversion: Conversion::Hook(Hook::ClosedPort),
                },
                Place {
                    pointer: "/nodePools/*/config/labels",
                    conversion: Conversion::WithoutKeys(&["sandbox.gke.io/"]),
                },
                Place {
                    pointer: "/nodePools/*/config/taints",
                    conversion: Conversion::WithoutKeys(&["sandbox.gke.io/"]),
                },
                Place {
                    pointer: "/nodePools/*/config/taints",
                    conversion: Conversion::Hook(Hook::OwnTaints),
                },
                Place {
                    pointer: "/nodePools/*/node_count",
                    conversion: Conversion::Hook(Hook::NodeCount),
                },
                Place {
                    pointer: "/nodePools/*/upgradeSettings/strategy",
                    conversion: Conversion::Hook(Hook::UpgradeStrategy),
                },
                Place {
                    pointer: "/nodePoolAutoConfig/linuxNodeConfig",
                    conversion: Conversion::AfterCreate,
                },
                Place {
                    pointer: "/nodePoolAutoConfig/nodeKubeletConfig/insecureKubeletReadonlyPortEnabled",
                    conversion: Conversion::Hook(Hook::ClosedPort),
                },
                Place {
                    pointer: "/nodePoolDefaults/nodeConfigDefaults/nodeKubeletConfig/insecureKubeletReadonlyPortEnabled",
                    conversion: Conversion::Hook(Hook::ClosedPort),
                },
                Place {
                    pointer: "/currentNodeVersion",
                    conversion: Conversion::Hook(Hook::NodeVersion),
                },
                Place {
                    pointer: "/privateClusterConfig/enablePrivateEndpoint",
                    conversion: Conversion::Hook(Hook::PrivateEndpoint),
                },
                Place {
                    pointer: "/privateClusterConfig/enablePrivateNodes",
                    conversion: Conversion::MovedTo(
                        "/networkConfig/defaultEnablePrivateNodes",
                    ),
                },
                Place {
                    pointer: "/privateClusterConfig/masterGlobalAccessConfig/enabled",
                    conversion: Conversion::MovedTo(
                        "/controlPlaneEndpointsConfig/ipEndpointsConfig/globalAccess",
                    ),
                },
                Place {
                    pointer: "/privateClusterConfig/masterIpv4CidrBlock",
                    conversion: Conversion::Hook(Hook::PeeredRange),
                },
                Place {
                    pointer: "/privateClusterConfig/privateEndpoint",
                    conversion: Conversion::ReadFrom(
                        "/controlPlaneEndpointsConfig/ipEndpointsConfig/privateEndpoint",
                    ),
                },
                Place {
                    pointer: "/privateClusterConfig/privateEndpointSubnetwork",
                    conversion: Conversion::MovedTo(
                        "/controlPlaneEndpointsConfig/ipEndpointsConfig/privateEndpointSubnetwork",
                    ),
                },
                Place {
                    pointer: "/privateClusterConfig/publicEndpoint",
                    conversion: Conversion::ReadFrom(
                        "/controlPlaneEndpointsConfig/ipEndpointsConfig/publicEndpoint",
                    ),
                },
                Place {
                    pointer: "/releaseChannel",
                    conversion: Conversion::Hook(Hook::NoChannel),
                },
                Place {
                    pointer: "/resourceLabels",
                    conversion: Conversion::Hook(Hook::OwnLabels),
                },
                Place {
                    pointer: "/rollbackSafeUpgrade",
                    conversion: Conversion::Hook(Hook::UpgradeOption),
                },
                Place {
                    pointer: "/subnetwork",
                    conversion: Conversion::ReadFrom("/networkConfig/subnetwork"),
                },
                Place {
                    pointer: "/terraform_labels",
                    conversion: Conversion::Hook(Hook::TerraformLabels),
                },
            ],
            routes: &[
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/releaseChannel",
                            to: "/update/desiredReleaseChannel",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/desired_emulated_version",
                            to: "/update/desiredEmulatedVersion",
                            empty: "\"\"",
                        },
                    ],
                    step: Some(Step::EmulatedVersion),
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/min_master_version",
                            to: "/update/desiredMasterVersion",
                            empty: "\"\"",
                        },
                        Sent {
                            from: "/rollbackSafeUpgrade",
                            to: "/update/desiredRollbackSafeUpgrade",
                            empty: "{}",
                        },
                    ],
                    step: Some(Step::MasterVersion),
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/controlPlaneEndpointsConfig",
                            to: "/update/desiredControlPlaneEndpointsConfig",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/networkConfig/defaultEnablePrivateNodes",
                            to: "/update/desiredDefaultEnablePrivateNodes",
                            empty: "false",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/workloadIdentityConfig",
                            to: "/update/desiredWorkloadIdentityConfig",
                            empty: "{}",
                        },
                    ],
                    step: Some(Step::WorkloadIdentity),
                },
                Route {
                    http_method: "POST",
                    is_on_pool: false,
                    suffix: ":setNetworkPolicy",
                    sends: &[
                        Sent {
                            from: "/networkPolicy",
                            to: "/networkPolicy",
                            empty: "{}",
                        },
                    ],
                    step: Some(Step::SwitchOff),
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/addonsConfig",
                            to: "/update/desiredAddonsConfig",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "POST",
                    is_on_pool: false,
                    suffix: ":setNetworkPolicy",
                    sends: &[
                        Sent {
                            from: "/networkPolicy",
                            to: "/networkPolicy",
                            empty: "{}",
                        },
                    ],
                    step: Some(Step::SwitchOn),
                },
                Route {
                    http_method: "POST",
                    is_on_pool: false,
                    suffix: ":setLegacyAbac",
                    sends: &[
                        Sent {
                            from: "/legacyAbac/enabled",
                            to: "/enabled",
                            empty: "false",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "POST",
                    is_on_pool: false,
                    suffix: ":setResourceLabels",
                    sends: &[
                        Sent {
                            from: "/resourceLabels",
                            to: "/resourceLabels",
                            empty: "{}",
                        },
                        Sent {
                            from: "/labelFingerprint",
                            to: "/labelFingerprint",
                            empty: "\"\"",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/locations",
                            to: "/update/desiredLocations",
                            empty: "[]",
                        },
                    ],
                    step: Some(Step::AddZones),
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/locations",
                            to: "/update/desiredLocations",
                            empty: "[]",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/loggingService",
                            to: "/update/desiredLoggingService",
                            empty: "\"\"",
                        },
                        Sent {
                            from: "/monitoringService",
                            to: "/update/desiredMonitoringService",
                            empty: "\"\"",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/fleet",
                            to: "/update/desiredFleet",
                            empty: "{}",
                        },
                    ],
                    step: Some(Step::Fleet),
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/ipAllocationPolicy/additionalPodRangesConfig",
                            to: "/update/additionalPodRangesConfig",
                            empty: "{}",
                        },
                    ],
                    step: Some(Step::AddedRanges),
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/ipAllocationPolicy/additionalIpRangesConfigs",
                            to: "/update/desiredAdditionalIpRangesConfig/additionalIpRangesConfigs",
                            empty: "[]",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/ipAllocationPolicy/autoIpamConfig",
                            to: "/update/desiredAutoIpamConfig",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/ipAllocationPolicy/networkTierConfig",
                            to: "/update/desiredNetworkTierConfig",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/ipAllocationPolicy/stackType",
                            to: "/update/desiredStackType",
                            empty: "\"STACK_TYPE_UNSPECIFIED\"",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/anonymousAuthenticationConfig",
                            to: "/update/desiredAnonymousAuthenticationConfig",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/authenticatorGroupsConfig",
                            to: "/update/desiredAuthenticatorGroupsConfig",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/autopilot/clusterPolicyConfig",
                            to: "/update/desiredAutopilotClusterPolicyConfig",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/autopilot/privilegedAdmissionConfig",
                            to: "/update/desiredPrivilegedAdmissionConfig",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/autopilot/workloadPolicyConfig",
                            to: "/update/desiredAutopilotWorkloadPolicyConfig",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/autoscaling",
                            to: "/update/desiredClusterAutoscaling",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/binaryAuthorization",
                            to: "/update/desiredBinaryAuthorization",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/clusterTelemetry",
                            to: "/update/desiredClusterTelemetry",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/compliancePostureConfig",
                            to: "/update/desiredCompliancePostureConfig",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/controlPlaneEgress",
                            to: "/update/desiredControlPlaneEgress",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/costManagementConfig",
                            to: "/update/desiredCostManagementConfig",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/databaseEncryption",
                            to: "/update/desiredDatabaseEncryption",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/enableK8sBetaApis",
                            to: "/update/desiredK8sBetaApis",
                            empty: "{}",
                        },
                    ],
                    step: Some(Step::AddedApis),
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/enterpriseConfig/desiredTier",
                            to: "/update/desiredEnterpriseConfig/desiredTier",
                            empty: "\"CLUSTER_TIER_UNSPECIFIED\"",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/gkeAutoUpgradeConfig",
                            to: "/update/gkeAutoUpgradeConfig",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/identityServiceConfig",
                            to: "/update/desiredIdentityServiceConfig",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/loggingConfig",
                            to: "/update/desiredLoggingConfig",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/managedMachineLearningDiagnosticsConfig",
                            to: "/update/desiredManagedMachineLearningDiagnosticsConfig",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/managedOpentelemetryConfig",
                            to: "/update/desiredManagedOpentelemetryConfig",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/meshCertificates",
                            to: "/update/desiredMeshCertificates",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/monitoringConfig",
                            to: "/update/desiredMonitoringConfig",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/networkConfig/ambientNetworkingConfig",
                            to: "/update/desiredAmbientNetworkingConfig",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/networkConfig/defaultSnatStatus",
                            to: "/update/desiredDefaultSnatStatus",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/networkConfig/disableL4LbFirewallReconciliation",
                            to: "/update/desiredDisableL4LbFirewallReconciliation",
                            empty: "false",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/networkConfig/dnsConfig",
                            to: "/update/desiredDnsConfig",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/networkConfig/enableCiliumClusterwideNetworkPolicy",
                            to: "/update/desiredEnableCiliumClusterwideNetworkPolicy",
                            empty: "false",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/networkConfig/enableFqdnNetworkPolicy",
                            to: "/update/desiredEnableFqdnNetworkPolicy",
                            empty: "false",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/networkConfig/enableIntraNodeVisibility",
                            to: "/update/desiredIntraNodeVisibilityConfig/enabled",
                            empty: "false",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/networkConfig/enableL4ilbSubsetting",
                            to: "/update/desiredL4ilbSubsettingConfig/enabled",
                            empty: "false",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/networkConfig/enableMultiNetworking",
                            to: "/update/desiredEnableMultiNetworking",
                            empty: "false",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/networkConfig/gatewayApiConfig",
                            to: "/update/desiredGatewayApiConfig",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/networkConfig/inTransitEncryptionConfig",
                            to: "/update/desiredInTransitEncryptionConfig",
                            empty: "\"IN_TRANSIT_ENCRYPTION_CONFIG_UNSPECIFIED\"",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/networkConfig/networkPerformanceConfig",
                            to: "/update/desiredNetworkPerformanceConfig",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/networkConfig/privateIpv6GoogleAccess",
                            to: "/update/desiredPrivateIpv6GoogleAccess",
                            empty: "\"PRIVATE_IPV6_GOOGLE_ACCESS_UNSPECIFIED\"",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/networkConfig/serviceExternalIpsConfig",
                            to: "/update/desiredServiceExternalIpsConfig",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/nodeCreationConfig",
                            to: "/update/desiredNodeCreationConfig",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/nodePoolAutoConfig/linuxNodeConfig",
                            to: "/update/desiredNodePoolAutoConfigLinuxNodeConfig",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/nodePoolAutoConfig/networkTags",
                            to: "/update/desiredNodePoolAutoConfigNetworkTags",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/nodePoolAutoConfig/nodeKubeletConfig",
                            to: "/update/desiredNodePoolAutoConfigKubeletConfig",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/nodePoolAutoConfig/resourceManagerTags",
                            to: "/update/desiredNodePoolAutoConfigResourceManagerTags",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/nodePoolDefaults/nodeConfigDefaults/containerdConfig",
                            to: "/update/desiredContainerdConfig",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/nodePoolDefaults/nodeConfigDefaults/gcfsConfig",
                            to: "/update/desiredGcfsConfig",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/nodePoolDefaults/nodeConfigDefaults/hostMaintenancePolicy",
                            to: "/update/desiredHostMaintenancePolicy",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/nodePoolDefaults/nodeConfigDefaults/loggingConfig",
                            to: "/update/desiredNodePoolLoggingConfig",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/nodePoolDefaults/nodeConfigDefaults/nodeKubeletConfig",
                            to: "/update/desiredNodeKubeletConfig",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/nodePoolUpgradeConcurrencyConfig",
                            to: "/update/desiredNodePoolUpgradeConcurrencyConfig",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/notificationConfig",
                            to: "/update/desiredNotificationConfig",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/podAutoscaling",
                            to: "/update/desiredPodAutoscaling",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/podSecurityPolicyConfig",
                            to: "/update/desiredPodSecurityPolicyConfig",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/protectConfig",
                            to: "/update/desiredProtectConfig",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/rbacBindingConfig",
                            to: "/update/desiredRbacBindingConfig",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/resourceUsageExportConfig",
                            to: "/update/desiredResourceUsageExportConfig",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/scheduleUpgradeConfig",
                            to: "/update/desiredScheduleUpgradeConfig",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/secretManagerConfig",
                            to: "/update/desiredSecretManagerConfig",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/secretSyncConfig",
                            to: "/update/desiredSecretSyncConfig",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/securityPostureConfig",
                            to: "/update/desiredSecurityPostureConfig",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/shieldedNodes",
                            to: "/update/desiredShieldedNodes",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/tpuConfig",
                            to: "/update/desiredTpuConfig",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/userManagedKeysConfig",
                            to: "/update/desiredUserManagedKeysConfig",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/verticalPodAutoscaling",
                            to: "/update/desiredVerticalPodAutoscaling",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/workloadAltsConfig",
                            to: "/update/desiredWorkloadAltsConfig",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/workloadCertificates",
                            to: "/update/desiredWorkloadCertificates",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/currentNodeVersion",
                            to: "/update/desiredNodeVersion",
                            empty: "\"\"",
                        },
                    ],
                    step: Some(Step::NodeVersion),
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[],
                    step: Some(Step::Pools),
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/ipAllocationPolicy/additionalPodRangesConfig",
                            to: "/update/removedAdditionalPodRangesConfig",
                            empty: "{}",
                        },
                    ],
                    step: Some(Step::RemovedRanges),
                },
                Route {
                    http_method: "POST",
                    is_on_pool: false,
                    suffix: ":setMaintenancePolicy",
                    sends: &[
                        Sent {
                            from: "/maintenancePolicy",
                            to: "/maintenancePolicy",
                            empty: "{}",
                        },
                    ],
                    step: Some(Step::Maintenance),
                },
            ],
        },
        Mapping {
            handler: Handler::NodePool,
            places: &[
                Place {
                    pointer: "/autoscaling",
                    conversion: Conversion::Switched,
                },
                Place {
                    pointer: "/managed_instance_group_urls",
                    conversion: Conversion::Hook(Hook::InstanceGroups),
                },
                Place {
                    pointer: "/networkConfig/createPodRange",
                    conversion: Conversion::Hook(Hook::NewPodRange),
                },
                Place {
                    pointer: "/config",
                    conversion: Conversion::Hook(Hook::DefaultScopes),
                },
                Place {
                    pointer: "/config/effective_taints",
                    conversion: Conversion::Hook(Hook::EffectiveTaints),
                },
                Place {
                    pointer: "/config/kubeletConfig/insecureKubeletReadonlyPortEnabled",
                    conversion: Conversion::Hook(Hook::ClosedPort),
                },
                Place {
                    pointer: "/config/labels",
                    conversion: Conversion::WithoutKeys(&["sandbox.gke.io/"]),
                },
                Place {
                    pointer: "/config/taints",
                    conversion: Conversion::WithoutKeys(&["sandbox.gke.io/"]),
                },
                Place {
                    pointer: "/config/taints",
                    conversion: Conversion::Hook(Hook::OwnTaints),
                },
                Place {
                    pointer: "/node_count",
                    conversion: Conversion::Hook(Hook::NodeCount),
                },
                Place {
                    pointer: "/upgradeSettings/strategy",
                    conversion: Conversion::Hook(Hook::UpgradeStrategy),
                },
            ],
            routes: &[
                Route {
                    http_method: "PUT",
                    is_on_pool: true,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/upgradeSettings",
                            to: "/upgradeSettings",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: true,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/nodeDrainConfig",
                            to: "/nodeDrainConfig",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/autoscaling",
                            to: "/update/desiredNodePoolAutoscaling",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "POST",
                    is_on_pool: true,
                    suffix: ":setSize",
                    sends: &[
                        Sent {
                            from: "/node_count",
                            to: "/nodeCount",
                            empty: "0",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "POST",
                    is_on_pool: true,
                    suffix: ":setManagement",
                    sends: &[
                        Sent {
                            from: "/management",
                            to: "/management",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: true,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/version",
                            to: "/nodeVersion",
                            empty: "\"\"",
                        },
                    ],
                    step: Some(Step::PoolVersion),
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: true,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/locations",
                            to: "/locations",
                            empty: "[]",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: true,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/networkConfig",
                            to: "/nodeNetworkConfig",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: true,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/maintenancePolicy",
                            to: "/maintenancePolicy",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: false,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/config/imageType",
                            to: "/update/desiredImageType",
                            empty: "\"\"",
                        },
                        Sent {
                            from: "/config/nodeImageConfig/image",
                            to: "/update/desiredImage",
                            empty: "\"\"",
                        },
                        Sent {
                            from: "/config/nodeImageConfig/imageProject",
                            to: "/update/desiredImageProject",
                            empty: "\"\"",
                        },
                    ],
                    step: Some(Step::Image),
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: true,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/config/machineType",
                            to: "/machineType",
                            empty: "\"\"",
                        },
                        Sent {
                            from: "/config/diskType",
                            to: "/diskType",
                            empty: "\"\"",
                        },
                        Sent {
                            from: "/config/diskSizeGb",
                            to: "/diskSizeGb",
                            empty: "\"0\"",
                        },
                        Sent {
                            from: "/config/bootDisk",
                            to: "/bootDisk",
                            empty: "{}",
                        },
                        Sent {
                            from: "/config/storagePools",
                            to: "/storagePools",
                            empty: "[]",
                        },
                    ],
                    step: Some(Step::Disk),
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: true,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/config/accelerators",
                            to: "/accelerators",
                            empty: "[]",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: true,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/config/confidentialNodes",
                            to: "/confidentialNodes",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: true,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/config/consolidationDelay",
                            to: "/consolidationDelay",
                            empty: "\"0s\"",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: true,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/config/containerdConfig",
                            to: "/containerdConfig",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: true,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/config/gvnic",
                            to: "/gvnic",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: true,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/config/fastSocket",
                            to: "/fastSocket",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: true,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/config/gcfsConfig",
                            to: "/gcfsConfig",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: true,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/config/kubeletConfig",
                            to: "/kubeletConfig",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: true,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/config/labels",
                            to: "/labels/labels",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: true,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/config/linuxNodeConfig",
                            to: "/linuxNodeConfig",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: true,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/config/loggingConfig",
                            to: "/loggingConfig",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: true,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/config/resourceLabels",
                            to: "/resourceLabels/labels",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: true,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/config/resourceManagerTags",
                            to: "/resourceManagerTags",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: true,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/config/tags",
                            to: "/tags/tags",
                            empty: "[]",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: true,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/config/taintConfig",
                            to: "/taintConfig",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: true,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/config/taints",
                            to: "/taints/taints",
                            empty: "[]",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: true,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/config/windowsNodeConfig",
                            to: "/windowsNodeConfig",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
                Route {
                    http_method: "PUT",
                    is_on_pool: true,
                    suffix: "",
                    sends: &[
                        Sent {
                            from: "/config/workloadMetadataConfig",
                            to: "/workloadMetadataConfig",
                            empty: "{}",
                        },
                    ],
                    step: None,
                },
            ],
        },
    ],
};
pub static ENCRYPTION: keelson_schema::Spelling = keelson_schema::Spelling {
    matching: keelson_schema::Matching::Whole,
    root: "",
    prefix: "",
    aliases: &[],
    synonyms: &[("ENCRYPTED", "ALL_OBJECTS_ENCRYPTION_ENABLED")],
    wildcards: &[],
    added: &[],
};
pub static LINK: keelson_schema::Spelling = keelson_schema::Spelling {
    matching: keelson_schema::Matching::End,
    root: "/projects/",
    prefix: "",
    aliases: &[],
    synonyms: &[],
    wildcards: &[],
    added: &[],
};
pub static RECURRENCE: keelson_schema::Spelling = keelson_schema::Spelling {
    matching: keelson_schema::Matching::Whole,
    root: "",
    prefix: "",
    aliases: &[],
    synonyms: &[("FREQ=DAILY", "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR,SA,SU")],
    wildcards: &[],
    added: &[],
};
pub static SCOPE: keelson_schema::Spelling = keelson_schema::Spelling {
    matching: keelson_schema::Matching::Whole,
    root: "",
    prefix: "https://www.googleapis.com/auth/",
    aliases: &[
        ("cloud-source-repos", "source.full_control"),
        ("cloud-source-repos-ro", "source.read_only"),
        ("compute-ro", "compute.readonly"),
        ("compute-rw", "compute"),
        ("logging-write", "logging.write"),
        ("monitoring-read", "monitoring.read"),
        ("monitoring-write", "monitoring.write"),
        ("service-control", "servicecontrol"),
        ("service-management", "service.management.readonly"),
        ("sql", "sqlservice"),
        ("sql-admin", "sqlservice.admin"),
        ("storage-full", "devstorage.full_control"),
        ("storage-ro", "devstorage.read_only"),
        ("storage-rw", "devstorage.read_write"),
        ("trace", "trace.append"),
        ("userinfo-email", "userinfo.email"),
    ],
    synonyms: &[],
    wildcards: &[],
    added: &["logging.write", "monitoring", "monitoring.write"],
};
pub static VERSION: keelson_schema::Spelling = keelson_schema::Spelling {
    matching: keelson_schema::Matching::Start,
    root: "",
    prefix: "",
    aliases: &[],
    synonyms: &[],
    wildcards: &["latest", "-"],
    added: &[],
};
