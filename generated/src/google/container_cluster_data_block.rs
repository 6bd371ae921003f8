// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `google_container_cluster_data_block`
pub static BLOCK: Block = Block {
    description: "An existing GKE cluster.",
    fields: &[
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "addons_config",
                Wire::Key("addonsConfig"),
                Shape::Nested(
                    Nested::new(&super::api_container::ADDONS_CONFIG, Nesting::One),
                ),
                "Configurations for the various addons available to run in the cluster.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            within: &["autopilot", "workloadPolicyConfig"],
            ..Field::new(
                "allow_net_admin",
                Wire::Key("allowNetAdmin"),
                Shape::Scalar(Scalar::Bool),
                "If true, workloads can use NET_ADMIN capability.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            change: Change::Refuse,
            ..Field::new(
                "alpha_cluster_feature_gates",
                Wire::Key("alphaClusterFeatureGates"),
                Shape::List(Scalar::String),
                "The list of user specified Kubernetes feature gates.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            within: &["networkConfig"],
            ..Field::new(
                "ambient_networking_config",
                Wire::Key("ambientNetworkingConfig"),
                Shape::Nested(
                    Nested::new(
                        &super::api_container::AMBIENT_NETWORKING_CONFIG,
                        Nesting::One,
                    ),
                ),
                "Contains the desired config of Ambient Networking mode on this cluster.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "anonymous_authentication_config",
                Wire::Key("anonymousAuthenticationConfig"),
                Shape::Nested(
                    Nested::new(
                        &super::api_container::ANONYMOUS_AUTHENTICATION_CONFIG,
                        Nesting::One,
                    ),
                ),
                "Configuration for limiting anonymous access to all endpoints except the health checks.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "authenticator_groups_config",
                Wire::Key("authenticatorGroupsConfig"),
                Shape::Nested(
                    Nested::new(
                        &super::api_container::AUTHENTICATOR_GROUPS_CONFIG,
                        Nesting::One,
                    ),
                ),
                "Configuration controlling RBAC group membership information.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            within: &["autopilot"],
            ..Field::new(
                "autopilot_cluster_policy_config",
                Wire::Key("clusterPolicyConfig"),
                Shape::Nested(
                    Nested::new(
                        &super::api_container::CLUSTER_POLICY_CONFIG,
                        Nesting::One,
                    ),
                ),
                "ClusterPolicyConfig denotes cluster level policies that are enforced for the cluster.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            within: &["autopilot", "workloadPolicyConfig"],
            ..Field::new(
                "autopilot_compatibility_auditing_enabled",
                Wire::Key("autopilotCompatibilityAuditingEnabled"),
                Shape::Scalar(Scalar::Bool),
                "If true, enables the GCW Auditor that audits workloads on standard clusters.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Unset,
            within: &["autopilot", "privilegedAdmissionConfig"],
            ..Field::new(
                "autopilot_privileged_admission",
                Wire::Key("allowlistPaths"),
                Shape::List(Scalar::String),
                "The customer allowlist Cloud Storage paths for the cluster.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "binary_authorization",
                Wire::Key("binaryAuthorization"),
                Shape::Nested(
                    Nested::new(
                        &super::api_container::BINARY_AUTHORIZATION,
                        Nesting::One,
                    ),
                ),
                "Configuration for Binary Authorization.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            sensitive: true,
            ..Field::new(
                "client_key",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "The client certificate's key, in base64.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "cluster_autoscaling",
                Wire::Key("autoscaling"),
                Shape::Nested(
                    Nested::new(&super::api_container::CLUSTER_AUTOSCALING, Nesting::One),
                ),
                "Cluster-level autoscaling configuration.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Unset,
            change: Change::Replace,
            ungenerated: true,
            ..Field::new(
                "cluster_ipv4_cidr",
                Wire::Key("clusterIpv4Cidr"),
                Shape::Scalar(Scalar::Range),
                "The IP address range of the container pods in this cluster, in [CIDR](https://en.wikipedia.org/wiki/Classless_Inter-Domain_Routing) notation (e.g. `10.96.0.0/14`).",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "compliance_posture_config",
                Wire::Key("compliancePostureConfig"),
                Shape::Nested(
                    Nested::new(
                        &super::api_container::COMPLIANCE_POSTURE_CONFIG,
                        Nesting::One,
                    ),
                ),
                "Deprecated: Compliance Posture is no longer supported.",
            )
        },
        Field {
            usage: Usage::Output,
            ..Field::new(
                "conditions",
                Wire::Key("conditions"),
                Shape::Nested(
                    Nested::new(&super::api_container::STATUS_CONDITION, Nesting::List),
                ),
                "Which conditions caused the current cluster state.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            change: Change::Replace,
            ..Field::new(
                "confidential_nodes",
                Wire::Key("confidentialNodes"),
                Shape::Nested(
                    Nested::new(&super::api_container::CONFIDENTIAL_NODES, Nesting::One),
                ),
                "Configuration of Confidential Nodes.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "control_plane_egress",
                Wire::Key("controlPlaneEgress"),
                Shape::Nested(
                    Nested::new(
                        &super::api_container::CONTROL_PLANE_EGRESS,
                        Nesting::One,
                    ),
                ),
                "Configuration for control plane egress control.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "control_plane_endpoints_config",
                Wire::Key("controlPlaneEndpointsConfig"),
                Shape::Nested(
                    Nested::new(
                        &super::api_container::CONTROL_PLANE_ENDPOINTS_CONFIG,
                        Nesting::One,
                    ),
                ),
                "Configuration for all cluster's control plane endpoints.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "cost_management_config",
                Wire::Key("costManagementConfig"),
                Shape::Nested(
                    Nested::new(
                        &super::api_container::COST_MANAGEMENT_CONFIG,
                        Nesting::One,
                    ),
                ),
                "Configuration for the fine-grained cost allocation feature.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "create_time",
                Wire::Key("createTime"),
                Shape::Scalar(Scalar::String),
                "The time the cluster was created, in [RFC3339](https://www.ietf.org/rfc/rfc3339.txt) text format.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "current_node_count",
                Wire::Key("currentNodeCount"),
                Shape::Scalar(Scalar::Integer),
                "The number of nodes currently in the cluster.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "database_encryption",
                Wire::Key("databaseEncryption"),
                Shape::Nested(
                    Nested::new(&super::api_container::DATABASE_ENCRYPTION, Nesting::One),
                ),
                "Configuration of etcd encryption.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Unset,
            change: Change::Replace,
            within: &["networkConfig"],
            rules: &[
                Rule::OneOf(
                    &[
                        "DATAPATH_PROVIDER_UNSPECIFIED",
                        "LEGACY_DATAPATH",
                        "ADVANCED_DATAPATH",
                        "MIGRATE_TO_ADVANCED_DATAPATH",
                        "MIGRATE_TO_LEGACY_DATAPATH",
                    ],
                ),
            ],
            ..Field::new(
                "datapath_provider",
                Wire::Key("datapathProvider"),
                Shape::Scalar(Scalar::String),
                "The desired datapath provider for this cluster.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Unset,
            change: Change::Replace,
            within: &["networkConfig", "dataplaneV2Config"],
            rules: &[
                Rule::OneOf(
                    &["SCALABILITY_MODE_UNSPECIFIED", "DISABLED", "SCALE_OPTIMIZED"],
                ),
            ],
            ..Field::new(
                "dataplane_optimization_mode",
                Wire::Key("scalabilityMode"),
                Shape::Scalar(Scalar::String),
                "Scalability mode for the cluster.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            change: Change::Replace,
            within: &["defaultMaxPodsConstraint"],
            ..Field::new(
                "default_max_pods_per_node",
                Wire::Key("maxPodsPerNode"),
                Shape::Scalar(Scalar::Int64),
                "Constraint enforced on the max num of pods per node.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            within: &["networkConfig"],
            ..Field::new(
                "default_snat_status",
                Wire::Key("defaultSnatStatus"),
                Shape::Nested(
                    Nested::new(&super::api_container::DEFAULT_SNAT_STATUS, Nesting::One),
                ),
                "Whether the cluster disables default in-node sNAT rules.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Unset,
            rules: &[
                Rule::Pattern {
                    regex: "^(DELETE|PREVENT|ABANDON)$",
                    expects: "DELETE, PREVENT or ABANDON",
                },
            ],
            ..Field::new(
                "deletion_policy",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "What a destroy does: `DELETE`, `PREVENT` or `ABANDON`.",
            )
        },
        Field {
            usage: Usage::Output,
            ..Field::new(
                "deletion_protection",
                Wire::Local,
                Shape::Scalar(Scalar::Bool),
                "A destroy fails until `false` has been applied.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            change: Change::Replace,
            ..Field::new(
                "description",
                Wire::Key("description"),
                Shape::Scalar(Scalar::String),
                "An optional description of this cluster.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Unset,
            rules: &[
                Rule::Pattern {
                    regex: "^[0-9]+\\.[0-9]+$",
                    expects: "a major and a minor version, such as 1.35",
                },
            ],
            ..Field::new(
                "desired_emulated_version",
                Wire::Key("desired_emulated_version"),
                Shape::Scalar(Scalar::String),
                "Setting it to the control plane's minor version ends a rollback-safe upgrade.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            within: &["networkConfig"],
            ..Field::new(
                "disable_l4_lb_firewall_reconciliation",
                Wire::Key("disableL4LbFirewallReconciliation"),
                Shape::Scalar(Scalar::Bool),
                "Disable L4 load balancer VPC firewalls to enable firewall policies.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            within: &["networkConfig"],
            ..Field::new(
                "dns_config",
                Wire::Key("dnsConfig"),
                Shape::Nested(
                    Nested::new(&super::api_container::DNS_CONFIG, Nesting::One),
                ),
                "DNSConfig contains clusterDNS config for this cluster.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "effective_labels",
                Wire::Key("effective_labels"),
                Shape::Map(Scalar::String),
                "All its labels, whoever set them.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "emulated_version",
                Wire::Key("currentEmulatedVersion"),
                Shape::Scalar(Scalar::String),
                "The current emulated version of the master endpoint.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            change: Change::Replace,
            within: &["autopilot"],
            ..Field::new(
                "enable_autopilot",
                Wire::Key("enabled"),
                Shape::Scalar(Scalar::Bool),
                "Enable Autopilot",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            within: &["networkConfig"],
            ..Field::new(
                "enable_cilium_clusterwide_network_policy",
                Wire::Key("enableCiliumClusterwideNetworkPolicy"),
                Shape::Scalar(Scalar::Bool),
                "Whether CiliumClusterwideNetworkPolicy is enabled on this cluster.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            change: Change::ReplaceRemoval,
            within: &["networkConfig"],
            ..Field::new(
                "enable_fqdn_network_policy",
                Wire::Key("enableFqdnNetworkPolicy"),
                Shape::Scalar(Scalar::Bool),
                "Whether FQDN Network Policy is enabled on this cluster.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            disruptive: true,
            within: &["networkConfig"],
            ..Field::new(
                "enable_intranode_visibility",
                Wire::Key("enableIntraNodeVisibility"),
                Shape::Scalar(Scalar::Bool),
                "Whether Intra-node visibility is enabled for this cluster.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "enable_k8s_beta_apis",
                Wire::Key("enableK8sBetaApis"),
                Shape::Nested(
                    Nested::new(&super::api_container::K8S_BETA_API_CONFIG, Nesting::One),
                ),
                "Beta APIs Config",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            change: Change::Replace,
            ..Field::new(
                "enable_kubernetes_alpha",
                Wire::Key("enableKubernetesAlpha"),
                Shape::Scalar(Scalar::Bool),
                "Kubernetes alpha features are enabled on this cluster.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            change: Change::ReplaceRemoval,
            within: &["networkConfig"],
            ..Field::new(
                "enable_l4_ilb_subsetting",
                Wire::Key("enableL4ilbSubsetting"),
                Shape::Scalar(Scalar::Bool),
                "Whether L4ILB Subsetting is enabled for this cluster.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            within: &["legacyAbac"],
            ..Field::new(
                "enable_legacy_abac",
                Wire::Key("enabled"),
                Shape::Scalar(Scalar::Bool),
                "Whether the ABAC authorizer is enabled for this cluster.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            within: &["networkConfig"],
            ..Field::new(
                "enable_multi_networking",
                Wire::Key("enableMultiNetworking"),
                Shape::Scalar(Scalar::Bool),
                "Whether multi-networking is enabled for this cluster.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            disruptive: true,
            within: &["shieldedNodes"],
            ..Field::new(
                "enable_shielded_nodes",
                Wire::Key("enabled"),
                Shape::Scalar(Scalar::Bool),
                "Whether Shielded Nodes features are enabled on all nodes in this cluster.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            change: Change::Replace,
            ..Field::new(
                "enable_tpu",
                Wire::Key("enableTpu"),
                Shape::Scalar(Scalar::Bool),
                "Enable the ability to use Cloud TPUs in this cluster.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "endpoint",
                Wire::Key("endpoint"),
                Shape::Scalar(Scalar::String),
                "The IP address of this cluster's master endpoint.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "enterprise_config",
                Wire::Key("enterpriseConfig"),
                Shape::Nested(
                    Nested::new(&super::api_container::ENTERPRISE_CONFIG, Nesting::One),
                ),
                "GKE Enterprise Configuration.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "expire_time",
                Wire::Key("expireTime"),
                Shape::Scalar(Scalar::String),
                "The time the cluster will be automatically deleted in [RFC3339](https://www.ietf.org/rfc/rfc3339.txt) text format.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "fleet",
                Wire::Key("fleet"),
                Shape::Nested(Nested::new(&super::api_container::FLEET, Nesting::One)),
                "Fleet information for the cluster.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            within: &["networkConfig"],
            ..Field::new(
                "gateway_api_config",
                Wire::Key("gatewayApiConfig"),
                Shape::Nested(
                    Nested::new(&super::api_container::GATEWAY_API_CONFIG, Nesting::One),
                ),
                "GatewayAPIConfig contains the desired config of Gateway API on this cluster.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "gke_auto_upgrade_config",
                Wire::Key("gkeAutoUpgradeConfig"),
                Shape::Nested(
                    Nested::new(
                        &super::api_container::GKE_AUTO_UPGRADE_CONFIG,
                        Nesting::One,
                    ),
                ),
                "Configuration for GKE auto upgrades.",
            )
        },
        Field {
            unset: Unset::Assigned,
            ..Field::new(
                "id",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "The id of what it stands for.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "identity_service_config",
                Wire::Key("identityServiceConfig"),
                Shape::Nested(
                    Nested::new(
                        &super::api_container::IDENTITY_SERVICE_CONFIG,
                        Nesting::One,
                    ),
                ),
                "Configuration for Identity Service component.",
            )
        },
        Field {
            usage: Usage::Output,
            ..Field::new(
                "ignore_node_count_changes",
                Wire::Local,
                Shape::Scalar(Scalar::Bool),
                "Do not ask Compute Engine for the size of any pool in `node_pool`.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Unset,
            within: &["networkConfig"],
            rules: &[
                Rule::OneOf(
                    &[
                        "IN_TRANSIT_ENCRYPTION_CONFIG_UNSPECIFIED",
                        "IN_TRANSIT_ENCRYPTION_DISABLED",
                        "IN_TRANSIT_ENCRYPTION_INTER_NODE_TRANSPARENT",
                    ],
                ),
            ],
            ..Field::new(
                "in_transit_encryption_config",
                Wire::Key("inTransitEncryptionConfig"),
                Shape::Scalar(Scalar::String),
                "Specify the details of in-transit encryption.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            change: Change::Replace,
            input_only: true,
            rules: &[
                Rule::Range {
                    min: 0,
                    max: i64::MAX,
                },
            ],
            ..Field::new(
                "initial_node_count",
                Wire::Key("initialNodeCount"),
                Shape::Scalar(Scalar::Integer),
                "The number of nodes to create in this cluster.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "instance_group_urls",
                Wire::Key("instanceGroupUrls"),
                Shape::List(Scalar::String),
                "Deprecated.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "ip_allocation_policy",
                Wire::Key("ipAllocationPolicy"),
                Shape::Nested(
                    Nested::new(
                        &super::api_container::IP_ALLOCATION_POLICY,
                        Nesting::One,
                    ),
                ),
                "Configuration for cluster IP allocation.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            volatile: true,
            ..Field::new(
                "label_fingerprint",
                Wire::Key("labelFingerprint"),
                Shape::Scalar(Scalar::String),
                "The fingerprint of the set of labels for this cluster.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            change: Change::Replace,
            ..Field::new(
                "location",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "Its zone or region.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "logging_config",
                Wire::Key("loggingConfig"),
                Shape::Nested(
                    Nested::new(&super::api_container::LOGGING_CONFIG, Nesting::One),
                ),
                "Logging configuration for the cluster.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Unset,
            ungenerated: true,
            rules: &[
                Rule::Pattern {
                    regex: "^(none|logging\\.googleapis\\.com(/kubernetes)?)$",
                    expects: "logging.googleapis.com/kubernetes or none",
                },
            ],
            ..Field::new(
                "logging_service",
                Wire::Key("loggingService"),
                Shape::Scalar(Scalar::String),
                "The logging service the cluster should use to write logs.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "maintenance_policy",
                Wire::Key("maintenancePolicy"),
                Shape::Nested(
                    Nested::new(&super::api_container::MAINTENANCE_POLICY, Nesting::One),
                ),
                "Configure the maintenance policy for this cluster.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "managed_machine_learning_diagnostics_config",
                Wire::Key("managedMachineLearningDiagnosticsConfig"),
                Shape::Nested(
                    Nested::new(
                        &super::api_container::MANAGED_MACHINE_LEARNING_DIAGNOSTICS_CONFIG,
                        Nesting::One,
                    ),
                ),
                "Configuration for Managed Machine Learning Diagnostics.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "managed_opentelemetry_config",
                Wire::Key("managedOpentelemetryConfig"),
                Shape::Nested(
                    Nested::new(
                        &super::api_container::MANAGED_OPEN_TELEMETRY_CONFIG,
                        Nesting::One,
                    ),
                ),
                "Configuration for Managed OpenTelemetry pipeline.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "master_auth",
                Wire::Key("masterAuth"),
                Shape::Nested(
                    Nested::new(&super::api_container::MASTER_AUTH, Nesting::One),
                ),
                "The authentication information for accessing the master endpoint.",
            )
        },
        Field {
            usage: Usage::Output,
            ..Field::new(
                "master_authorized_networks_config",
                Wire::Key("masterAuthorizedNetworksConfig"),
                Shape::Nested(
                    Nested::new(
                        &super::api_container::MASTER_AUTHORIZED_NETWORKS_CONFIG,
                        Nesting::One,
                    ),
                ),
                "The configuration options for master authorized networks feature.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "master_version",
                Wire::Key("currentMasterVersion"),
                Shape::Scalar(Scalar::String),
                "The current software version of the master endpoint.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "mesh_certificates",
                Wire::Key("meshCertificates"),
                Shape::Nested(
                    Nested::new(&super::api_container::MESH_CERTIFICATES, Nesting::One),
                ),
                "Configuration for issuance of mTLS keys and certificates to Kubernetes pods.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Unset,
            ..Field::new(
                "min_master_version",
                Wire::Key("min_master_version"),
                Shape::Scalar(Scalar::String),
                "The least version of the control plane.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "monitoring_config",
                Wire::Key("monitoringConfig"),
                Shape::Nested(
                    Nested::new(&super::api_container::MONITORING_CONFIG, Nesting::One),
                ),
                "Monitoring configuration for the cluster.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Unset,
            ungenerated: true,
            rules: &[
                Rule::Pattern {
                    regex: "^(none|monitoring\\.googleapis\\.com(/kubernetes)?)$",
                    expects: "monitoring.googleapis.com/kubernetes or none",
                },
            ],
            ..Field::new(
                "monitoring_service",
                Wire::Key("monitoringService"),
                Shape::Scalar(Scalar::String),
                "The monitoring service the cluster should use to write metrics.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            change: Change::Replace,
            removal: Removal::Keep,
            rules: &[
                Rule::Pattern {
                    regex: "^[a-z]([-a-z0-9]{0,38}[a-z0-9])?$",
                    expects: "up to 40 lower-case letters, digits and hyphens, from a letter to a letter or digit",
                },
            ],
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "The name of this cluster.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Unset,
            change: Change::Replace,
            ..Field::new(
                "network",
                Wire::Key("network"),
                Shape::Scalar(Scalar::Spelt(&super::LINK)),
                "The name of the Google Compute Engine [network](https://cloud.google.com/compute/docs/networks-and-firewalls#networks) to which the cluster is connected.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            within: &["networkConfig"],
            ..Field::new(
                "network_performance_config",
                Wire::Key("networkPerformanceConfig"),
                Shape::Nested(
                    Nested::new(
                        &super::api_container::CLUSTER_NETWORK_PERFORMANCE_CONFIG,
                        Nesting::One,
                    ),
                ),
                "Network bandwidth tier configuration.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            disruptive: true,
            ..Field::new(
                "network_policy",
                Wire::Key("networkPolicy"),
                Shape::Nested(
                    Nested::new(&super::api_container::NETWORK_POLICY, Nesting::One),
                ),
                "Configuration options for the NetworkPolicy feature.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Unset,
            change: Change::Replace,
            rules: &[
                Rule::Pattern {
                    regex: "^(VPC_NATIVE|ROUTES)$",
                    expects: "VPC_NATIVE or ROUTES",
                },
            ],
            ..Field::new(
                "networking_mode",
                Wire::Key("networking_mode"),
                Shape::Scalar(Scalar::String),
                "`VPC_NATIVE` or `ROUTES`.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "node_config",
                Wire::Key("nodeConfig"),
                Shape::Nested(
                    Nested::new(&super::api_container::NODE_CONFIG, Nesting::One),
                ),
                "Parameters used in creating the cluster's nodes.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "node_creation_config",
                Wire::Key("nodeCreationConfig"),
                Shape::Nested(
                    Nested::new(
                        &super::api_container::NODE_CREATION_CONFIG,
                        Nesting::One,
                    ),
                ),
                "Configuration for Node Creation Mode.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "node_ipv4_cidr_size",
                Wire::Key("nodeIpv4CidrSize"),
                Shape::Scalar(Scalar::Integer),
                "The size of the address space on each node for hosting containers.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "node_locations",
                Wire::Key("locations"),
                Shape::Set(Scalar::String),
                "The list of Google Compute Engine [zones](https://cloud.google.com/compute/docs/zones#available) in which the cluster's nodes should be located.",
            )
        },
        Field {
            usage: Usage::Output,
            ungenerated: true,
            ..Field::new(
                "node_pool",
                Wire::Key("nodePools"),
                Shape::Nested(Nested {
                    keys: &["name"],
                    ..Nested::new(&super::api_container::NODE_POOL, Nesting::List)
                }),
                "The node pools associated with this cluster.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "node_pool_auto_config",
                Wire::Key("nodePoolAutoConfig"),
                Shape::Nested(
                    Nested::new(
                        &super::api_container::NODE_POOL_AUTO_CONFIG,
                        Nesting::One,
                    ),
                ),
                "Node pool configs that apply to all auto-provisioned node pools in autopilot clusters and node auto-provisioning enabled clusters.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "node_pool_defaults",
                Wire::Key("nodePoolDefaults"),
                Shape::Nested(
                    Nested::new(&super::api_container::NODE_POOL_DEFAULTS, Nesting::One),
                ),
                "Default NodePool settings for the entire cluster.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Unset,
            disruptive: true,
            ungenerated: true,
            ..Field::new(
                "node_version",
                Wire::Key("currentNodeVersion"),
                Shape::Scalar(Scalar::Spelt(&super::VERSION)),
                "The version of the default pool's nodes.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "notification_config",
                Wire::Key("notificationConfig"),
                Shape::Nested(
                    Nested::new(&super::api_container::NOTIFICATION_CONFIG, Nesting::One),
                ),
                "Notification configuration of the cluster.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "operation",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "The create that was still running when Terraform stopped.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "pod_autoscaling",
                Wire::Key("podAutoscaling"),
                Shape::Nested(
                    Nested::new(&super::api_container::POD_AUTOSCALING, Nesting::One),
                ),
                "The config for pod autoscaling.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "private_cluster_config",
                Wire::Key("privateClusterConfig"),
                Shape::Nested(
                    Nested::new(
                        &super::api_container::PRIVATE_CLUSTER_CONFIG,
                        Nesting::One,
                    ),
                ),
                "Configuration for private cluster.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Unset,
            within: &["networkConfig"],
            rules: &[
                Rule::OneOf(
                    &[
                        "PRIVATE_IPV6_GOOGLE_ACCESS_UNSPECIFIED",
                        "PRIVATE_IPV6_GOOGLE_ACCESS_DISABLED",
                        "PRIVATE_IPV6_GOOGLE_ACCESS_TO_GOOGLE",
                        "PRIVATE_IPV6_GOOGLE_ACCESS_BIDIRECTIONAL",
                    ],
                ),
            ],
            ..Field::new(
                "private_ipv6_google_access",
                Wire::Key("privateIpv6GoogleAccess"),
                Shape::Scalar(Scalar::String),
                "The desired state of IPv6 connectivity to Google Services.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            change: Change::Replace,
            ..Field::new(
                "project",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "The project.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "rbac_binding_config",
                Wire::Key("rbacBindingConfig"),
                Shape::Nested(
                    Nested::new(&super::api_container::RBAC_BINDING_CONFIG, Nesting::One),
                ),
                "RBACBindingConfig allows user to restrict ClusterRoleBindings an RoleBindings that can be created.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "release_channel",
                Wire::Key("releaseChannel"),
                Shape::Nested(
                    Nested::new(&super::api_container::RELEASE_CHANNEL, Nesting::One),
                ),
                "Release channel configuration.",
            )
        },
        Field {
            usage: Usage::Output,
            ..Field::new(
                "remove_default_node_pool",
                Wire::Local,
                Shape::Scalar(Scalar::Bool),
                "Delete the pool `default-pool` once the cluster is made.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "resource_labels",
                Wire::Key("resourceLabels"),
                Shape::Map(Scalar::String),
                "The resource labels for the cluster to use to annotate any related Google Compute Engine resources.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "resource_usage_export_config",
                Wire::Key("resourceUsageExportConfig"),
                Shape::Nested(
                    Nested::new(
                        &super::api_container::RESOURCE_USAGE_EXPORT_CONFIG,
                        Nesting::One,
                    ),
                ),
                "Configuration for exporting resource usages.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "rollback_safe_upgrade",
                Wire::Key("rollbackSafeUpgrade"),
                Shape::Nested(
                    Nested::new(
                        &super::api_container::ROLLBACK_SAFE_UPGRADE,
                        Nesting::One,
                    ),
                ),
                "Makes each upgrade of the control plane one that can be undone.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "satisfies_pzi",
                Wire::Key("satisfiesPzi"),
                Shape::Scalar(Scalar::Bool),
                "Reserved for future use.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "satisfies_pzs",
                Wire::Key("satisfiesPzs"),
                Shape::Scalar(Scalar::Bool),
                "Reserved for future use.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "schedule_upgrade_config",
                Wire::Key("scheduleUpgradeConfig"),
                Shape::Nested(
                    Nested::new(
                        &super::api_container::SCHEDULE_UPGRADE_CONFIG,
                        Nesting::One,
                    ),
                ),
                "Configuration for scheduled upgrades.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "secret_manager_config",
                Wire::Key("secretManagerConfig"),
                Shape::Nested(
                    Nested::new(
                        &super::api_container::SECRET_MANAGER_CONFIG,
                        Nesting::One,
                    ),
                ),
                "Secret CSI driver configuration.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "secret_sync_config",
                Wire::Key("secretSyncConfig"),
                Shape::Nested(
                    Nested::new(&super::api_container::SECRET_SYNC_CONFIG, Nesting::One),
                ),
                "Configuration for sync Secret Manager secrets as k8s secrets.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "security_posture_config",
                Wire::Key("securityPostureConfig"),
                Shape::Nested(
                    Nested::new(
                        &super::api_container::SECURITY_POSTURE_CONFIG,
                        Nesting::One,
                    ),
                ),
                "Enable/Disable Security Posture API features for the cluster.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "self_link",
                Wire::Key("selfLink"),
                Shape::Scalar(Scalar::String),
                "Server-defined URL for the resource.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            within: &["networkConfig"],
            ..Field::new(
                "service_external_ips_config",
                Wire::Key("serviceExternalIpsConfig"),
                Shape::Nested(
                    Nested::new(
                        &super::api_container::SERVICE_EXTERNAL_I_PS_CONFIG,
                        Nesting::One,
                    ),
                ),
                "ServiceExternalIPsConfig specifies if services with externalIPs field are blocked or not.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "services_ipv4_cidr",
                Wire::Key("servicesIpv4Cidr"),
                Shape::Scalar(Scalar::String),
                "The IP address range of the Kubernetes services in this cluster, in [CIDR](https://en.wikipedia.org/wiki/Classless_Inter-Domain_Routing) notation (e.g. `1.2.3.4/29`).",
            )
        },
        Field {
            usage: Usage::Output,
            ..Field::new(
                "skip_node_pool_refresh",
                Wire::Local,
                Shape::Scalar(Scalar::Bool),
                "Leave `node_pool` empty, for a cluster whose many pools are resources of their own.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Unset,
            rules: &[
                Rule::OneOf(
                    &[
                        "STATUS_UNSPECIFIED",
                        "PROVISIONING",
                        "RUNNING",
                        "RECONCILING",
                        "STOPPING",
                        "ERROR",
                        "DEGRADED",
                    ],
                ),
            ],
            ..Field::new(
                "status",
                Wire::Key("status"),
                Shape::Scalar(Scalar::String),
                "The current status of this cluster.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "status_message",
                Wire::Key("statusMessage"),
                Shape::Scalar(Scalar::String),
                "Deprecated.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Unset,
            change: Change::Replace,
            ..Field::new(
                "subnetwork",
                Wire::Key("subnetwork"),
                Shape::Scalar(Scalar::Spelt(&super::LINK)),
                "The name of the Google Compute Engine [subnetwork](https://cloud.google.com/compute/docs/subnetworks) to which the cluster is connected.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "terraform_labels",
                Wire::Key("terraform_labels"),
                Shape::Map(Scalar::String),
                "`resource_labels` with the provider's default labels.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "tpu_ipv4_cidr_block",
                Wire::Key("tpuIpv4CidrBlock"),
                Shape::Scalar(Scalar::String),
                "The IP address range of the Cloud TPUs in this cluster, in [CIDR](https://en.wikipedia.org/wiki/Classless_Inter-Domain_Routing) notation (e.g. `1.2.3.4/29`).",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "uid",
                Wire::Key("id"),
                Shape::Scalar(Scalar::String),
                "Unique id for the cluster.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "user_managed_keys_config",
                Wire::Key("userManagedKeysConfig"),
                Shape::Nested(
                    Nested::new(
                        &super::api_container::USER_MANAGED_KEYS_CONFIG,
                        Nesting::One,
                    ),
                ),
                "The Custom keys configuration for the cluster.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "vertical_pod_autoscaling",
                Wire::Key("verticalPodAutoscaling"),
                Shape::Nested(
                    Nested::new(
                        &super::api_container::VERTICAL_POD_AUTOSCALING,
                        Nesting::One,
                    ),
                ),
                "Cluster-level Vertical Pod Autoscaling configuration.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "workload_identity_config",
                Wire::Key("workloadIdentityConfig"),
                Shape::Nested(
                    Nested::new(
                        &super::api_container::WORKLOAD_IDENTITY_CONFIG,
                        Nesting::One,
                    ),
                ),
                "Configuration for the use of Kubernetes Service Accounts in IAM policies.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "zone",
                Wire::Key("zone"),
                Shape::Scalar(Scalar::String),
                "The name of the Google Compute Engine [zone](https://cloud.google.com/compute/docs/zones#available) in which the cluster resides.",
            )
        },
    ],
};
pub static SPECIAL: super::Special<super::Query> = super::Special {
    names: &["google_container_cluster"],
    schema: Resource {
        block: &BLOCK,
        schema_version: 0,
        typing: Typing::Strict,
        former_names: &[],
    },
    handler: super::Query::Cluster,
};
