// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `container.AcceleratorConfig`
pub static ACCELERATOR_CONFIG: Block = Block {
    description: "AcceleratorConfig represents a Hardware Accelerator request.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            change: Change::Replace,
            removal: Removal::Clear,
            rules: &[
                Rule::Range {
                    min: 0,
                    max: i64::MAX,
                },
            ],
            ..Field::new(
                "count",
                Wire::Key("acceleratorCount"),
                Shape::Scalar(Scalar::Int64),
                "The number of the accelerator cards exposed to an instance.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::Keep,
            way_off: Some(
                "Set gpu_driver_version = \"DEFAULT\", which recreates the nodes.",
            ),
            ..Field::new(
                "gpu_driver_installation_config",
                Wire::Key("gpuDriverInstallationConfig"),
                Shape::Nested(
                    Nested::new(&GPU_DRIVER_INSTALLATION_CONFIG, Nesting::One),
                ),
                "The configuration for auto installation of GPU driver.",
            )
        },
        Field {
            zero: Zero::Omitted,
            change: Change::Replace,
            removal: Removal::Clear,
            ..Field::new(
                "gpu_partition_size",
                Wire::Key("gpuPartitionSize"),
                Shape::Scalar(Scalar::String),
                "Size of partitions to create on the GPU.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "gpu_sharing_config",
                Wire::Key("gpuSharingConfig"),
                Shape::Nested(Nested::new(&GPU_SHARING_CONFIG, Nesting::One)),
                "The configuration for GPU sharing options.",
            )
        },
        Field {
            zero: Zero::Unset,
            change: Change::Replace,
            removal: Removal::Clear,
            rules: &[Rule::Needed],
            ..Field::new(
                "type",
                Wire::Key("acceleratorType"),
                Shape::Scalar(Scalar::Spelt(&super::LINK)),
                "The accelerator type resource name.",
            )
        },
    ],
};
/// `container.AccurateTimeConfig`
pub static ACCURATE_TIME_CONFIG: Block = Block {
    description: "AccurateTimeConfig contains configuration for the accurate time synchronization feature.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "enable_ptp_kvm_time_sync",
                Wire::Key("enablePtpKvmTimeSync"),
                Shape::Scalar(Scalar::Bool),
                "Enables enhanced time synchronization using PTP-KVM.",
            )
        },
    ],
};
/// `container.AdditionalIPRangesConfig`
pub static ADDITIONAL_IP_RANGES_CONFIG: Block = Block {
    description: "AdditionalIPRangesConfig is the configuration for individual additional subnetwork attached to the cluster",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "pod_ipv4_range_names",
                Wire::Key("podIpv4RangeNames"),
                Shape::List(Scalar::String),
                "List of secondary ranges names within this subnetwork that can be used for pod IPs.",
            )
        },
        Field {
            zero: Zero::Unset,
            removal: Removal::Clear,
            rules: &[Rule::OneOf(&["STATUS_UNSPECIFIED", "ACTIVE", "DRAINING"])],
            ..Field::new(
                "status",
                Wire::Key("status"),
                Shape::Scalar(Scalar::String),
                "Draining status of the additional subnet.",
            )
        },
        Field {
            zero: Zero::Unset,
            removal: Removal::Clear,
            rules: &[Rule::Needed],
            ..Field::new(
                "subnetwork",
                Wire::Key("subnetwork"),
                Shape::Scalar(Scalar::Spelt(&super::LINK)),
                "Name of the subnetwork.",
            )
        },
    ],
};
/// `container.AdditionalNodeNetworkConfig`
pub static ADDITIONAL_NODE_NETWORK_CONFIG: Block = Block {
    description: "AdditionalNodeNetworkConfig is the configuration for additional node networks within the NodeNetworkConfig message",
    fields: &[
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            removal: Removal::Keep,
            ..Field::new(
                "network",
                Wire::Key("network"),
                Shape::Scalar(Scalar::Spelt(&super::LINK)),
                "Name of the VPC where the additional interface belongs",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            removal: Removal::Keep,
            ..Field::new(
                "subnetwork",
                Wire::Key("subnetwork"),
                Shape::Scalar(Scalar::Spelt(&super::LINK)),
                "Name of the subnetwork where the additional interface belongs",
            )
        },
    ],
};
/// `container.AdditionalPodNetworkConfig`
pub static ADDITIONAL_POD_NETWORK_CONFIG: Block = Block {
    description: "AdditionalPodNetworkConfig is the configuration for additional pod networks within the NodeNetworkConfig message",
    fields: &[
        Field {
            unset: Unset::Assigned,
            zero: Zero::Omitted,
            removal: Removal::Keep,
            within: &["maxPodsPerNode"],
            ..Field::new(
                "max_pods_per_node",
                Wire::Key("maxPodsPerNode"),
                Shape::Scalar(Scalar::Int64),
                "Constraint enforced on the max num of pods per node.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "network_attachment",
                Wire::Key("networkAttachment"),
                Shape::Scalar(Scalar::String),
                "The name of the network attachment for pods to communicate to; cannot be specified along with subnetwork or secondary_pod_range.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "secondary_pod_range",
                Wire::Key("secondaryPodRange"),
                Shape::Scalar(Scalar::String),
                "The name of the secondary range on the subnet which provides IP address for this pod range.",
            )
        },
        Field {
            zero: Zero::Unset,
            removal: Removal::Clear,
            ..Field::new(
                "subnetwork",
                Wire::Key("subnetwork"),
                Shape::Scalar(Scalar::Spelt(&super::LINK)),
                "Name of the subnetwork where the additional pod network belongs.",
            )
        },
    ],
};
/// `container.AdditionalPodRangesConfig`
pub static ADDITIONAL_POD_RANGES_CONFIG: Block = Block {
    description: "AdditionalPodRangesConfig is the configuration for additional pod secondary ranges supporting the ClusterUpdate message.",
    fields: &[
        Field {
            usage: Usage::Output,
            ..Field::new(
                "pod_range_info",
                Wire::Key("podRangeInfo"),
                Shape::Nested(Nested::new(&RANGE_INFO, Nesting::List)),
                "Information for additional pod range.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "pod_range_names",
                Wire::Key("podRangeNames"),
                Shape::Set(Scalar::String),
                "Name for pod secondary ipv4 range which has the actual range defined ahead.",
            )
        },
    ],
};
/// `container.AddonsConfig`
pub static ADDONS_CONFIG: Block = Block {
    description: "Configuration for the addons that can be automatically spun up in the cluster, enabling additional functionality.",
    fields: &[
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "agent_sandbox_config",
                Wire::Key("agentSandboxConfig"),
                Shape::Nested(Nested::new(&AGENT_SANDBOX_CONFIG, Nesting::One)),
                "Configuration for the AgentSandbox addon.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "cloudrun_config",
                Wire::Key("cloudRunConfig"),
                Shape::Nested(Nested::new(&CLOUD_RUN_CONFIG, Nesting::One)),
                "Configuration for the Cloud Run addon, which allows the user to use a managed Knative service.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::Keep,
            ..Field::new(
                "config_connector_config",
                Wire::Key("configConnectorConfig"),
                Shape::Nested(Nested::new(&CONFIG_CONNECTOR_CONFIG, Nesting::One)),
                "Configuration for the ConfigConnector add-on, a Kubernetes extension to manage hosted Google Cloud services through the Kubernetes API.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            disruptive: true,
            ..Field::new(
                "dns_cache_config",
                Wire::Key("dnsCacheConfig"),
                Shape::Nested(Nested::new(&DNS_CACHE_CONFIG, Nesting::One)),
                "Configuration for NodeLocalDNS, a dns cache running on cluster nodes",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::Keep,
            ..Field::new(
                "gce_persistent_disk_csi_driver_config",
                Wire::Key("gcePersistentDiskCsiDriverConfig"),
                Shape::Nested(
                    Nested::new(&GCE_PERSISTENT_DISK_CSI_DRIVER_CONFIG, Nesting::One),
                ),
                "Configuration for the Compute Engine Persistent Disk CSI driver.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::Keep,
            ..Field::new(
                "gcp_filestore_csi_driver_config",
                Wire::Key("gcpFilestoreCsiDriverConfig"),
                Shape::Nested(
                    Nested::new(&GCP_FILESTORE_CSI_DRIVER_CONFIG, Nesting::One),
                ),
                "Configuration for the Filestore CSI driver.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::Keep,
            ..Field::new(
                "gcs_fuse_csi_driver_config",
                Wire::Key("gcsFuseCsiDriverConfig"),
                Shape::Nested(Nested::new(&GCS_FUSE_CSI_DRIVER_CONFIG, Nesting::One)),
                "Configuration for the Cloud Storage Fuse CSI driver.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::Keep,
            ..Field::new(
                "gke_backup_agent_config",
                Wire::Key("gkeBackupAgentConfig"),
                Shape::Nested(Nested::new(&GKE_BACKUP_AGENT_CONFIG, Nesting::One)),
                "Configuration for the Backup for GKE agent addon.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "high_scale_checkpointing_config",
                Wire::Key("highScaleCheckpointingConfig"),
                Shape::Nested(
                    Nested::new(&HIGH_SCALE_CHECKPOINTING_CONFIG, Nesting::One),
                ),
                "Configuration for the High Scale Checkpointing add-on.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "horizontal_pod_autoscaling",
                Wire::Key("horizontalPodAutoscaling"),
                Shape::Nested(Nested::new(&HORIZONTAL_POD_AUTOSCALING, Nesting::One)),
                "Configuration for the horizontal pod autoscaling feature, which increases or decreases the number of replica pods a replication controller has based on the resource usage of the existing pods.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::Keep,
            ..Field::new(
                "http_load_balancing",
                Wire::Key("httpLoadBalancing"),
                Shape::Nested(Nested::new(&HTTP_LOAD_BALANCING, Nesting::One)),
                "Configuration for the HTTP (L7) load balancing controller addon, which makes it easy to set up HTTP load balancers for services in a cluster.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            deprecated: Some(
                "This addon is deprecated, and will be disabled in 1.15. It is recommended to use the Cloud Console to manage and monitor your Kubernetes clusters, workloads and applications.",
            ),
            ..Field::new(
                "kubernetes_dashboard",
                Wire::Key("kubernetesDashboard"),
                Shape::Nested(Nested::new(&KUBERNETES_DASHBOARD, Nesting::One)),
                "Configuration for the Kubernetes Dashboard.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::Keep,
            ..Field::new(
                "lustre_csi_driver_config",
                Wire::Key("lustreCsiDriverConfig"),
                Shape::Nested(Nested::new(&LUSTRE_CSI_DRIVER_CONFIG, Nesting::One)),
                "Configuration for the Lustre CSI driver.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::Keep,
            disruptive: true,
            ..Field::new(
                "network_policy_config",
                Wire::Key("networkPolicyConfig"),
                Shape::Nested(Nested::new(&NETWORK_POLICY_CONFIG, Nesting::One)),
                "Configuration for NetworkPolicy.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "node_readiness_config",
                Wire::Key("nodeReadinessConfig"),
                Shape::Nested(Nested::new(&NODE_READINESS_CONFIG, Nesting::One)),
                "Configuration for NodeReadinessController add-on.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::Keep,
            deprecated: Some(
                "Deprecated: The Parallelstore CSI driver is no longer supported. Configuration for the Cloud Storage Parallelstore CSI driver.",
            ),
            ..Field::new(
                "parallelstore_csi_driver_config",
                Wire::Key("parallelstoreCsiDriverConfig"),
                Shape::Nested(
                    Nested::new(&PARALLELSTORE_CSI_DRIVER_CONFIG, Nesting::One),
                ),
                "Deprecated: The Parallelstore CSI driver is no longer supported.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "pod_snapshot_config",
                Wire::Key("podSnapshotConfig"),
                Shape::Nested(Nested::new(&POD_SNAPSHOT_CONFIG, Nesting::One)),
                "Configuration for the Pod Snapshot feature.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "ray_operator_config",
                Wire::Key("rayOperatorConfig"),
                Shape::Nested(Nested::new(&RAY_OPERATOR_CONFIG, Nesting::OneUnbounded)),
                "Configuration for Ray Operator addon.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "slice_controller_config",
                Wire::Key("sliceControllerConfig"),
                Shape::Nested(Nested::new(&SLICE_CONTROLLER_CONFIG, Nesting::One)),
                "Configuration for the slice controller add-on.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "slurm_operator_config",
                Wire::Key("slurmOperatorConfig"),
                Shape::Nested(Nested::new(&SLURM_OPERATOR_CONFIG, Nesting::One)),
                "Configuration for the Slurm Operator.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "stateful_ha_config",
                Wire::Key("statefulHaConfig"),
                Shape::Nested(Nested::new(&STATEFUL_HA_CONFIG, Nesting::One)),
                "Configuration for the StatefulHA add-on.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "wiz_sensor_config",
                Wire::Key("wizSensorConfig"),
                Shape::Nested(Nested::new(&WIZ_SENSOR_CONFIG, Nesting::One)),
                "Configuration for the Wiz Sensor add-on.",
            )
        },
    ],
};
/// `container.AdvancedDatapathObservabilityConfig`
pub static ADVANCED_DATAPATH_OBSERVABILITY_CONFIG: Block = Block {
    description: "AdvancedDatapathObservabilityConfig specifies configuration of observability features of advanced datapath.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "enable_metrics",
                Wire::Key("enableMetrics"),
                Shape::Scalar(Scalar::Bool),
                "Expose flow metrics on nodes",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "enable_relay",
                Wire::Key("enableRelay"),
                Shape::Scalar(Scalar::Bool),
                "Enable Relay component",
            )
        },
        Field {
            zero: Zero::Unset,
            removal: Removal::ClearConfigured,
            rules: &[
                Rule::OneOf(
                    &[
                        "RELAY_MODE_UNSPECIFIED",
                        "DISABLED",
                        "INTERNAL_VPC_LB",
                        "EXTERNAL_LB",
                    ],
                ),
            ],
            ..Field::new(
                "relay_mode",
                Wire::Key("relayMode"),
                Shape::Scalar(Scalar::String),
                "Method used to make Relay available",
            )
        },
    ],
};
/// `container.AdvancedMachineFeatures`
pub static ADVANCED_MACHINE_FEATURES: Block = Block {
    description: "Specifies options for controlling advanced machine features.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            change: Change::Replace,
            removal: Removal::Clear,
            ..Field::new(
                "enable_nested_virtualization",
                Wire::Key("enableNestedVirtualization"),
                Shape::Scalar(Scalar::Bool),
                "Whether or not to enable nested virtualization (defaults to false).",
            )
        },
        Field {
            unset: Unset::Inherited,
            zero: Zero::Unset,
            change: Change::Refuse,
            removal: Removal::Clear,
            default: Some(Literal::String("STANDARD")),
            rules: &[
                Rule::OneOf(
                    &[
                        "PERFORMANCE_MONITORING_UNIT_UNSPECIFIED",
                        "ARCHITECTURAL",
                        "STANDARD",
                        "ENHANCED",
                    ],
                ),
            ],
            ..Field::new(
                "performance_monitoring_unit",
                Wire::Key("performanceMonitoringUnit"),
                Shape::Scalar(Scalar::String),
                "Type of Performance Monitoring Unit (PMU) requested on node pool instances.",
            )
        },
        Field {
            zero: Zero::Omitted,
            change: Change::Replace,
            removal: Removal::Clear,
            ..Field::new(
                "threads_per_core",
                Wire::Key("threadsPerCore"),
                Shape::Scalar(Scalar::Int64),
                "The number of threads per physical core.",
            )
        },
    ],
};
/// `container.AgentSandboxConfig`
pub static AGENT_SANDBOX_CONFIG: Block = Block {
    description: "Configuration for the AgentSandbox addon.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "enabled",
                Wire::Key("enabled"),
                Shape::Scalar(Scalar::Bool),
                "Whether AgentSandbox is enabled for this cluster.",
            )
        },
    ],
};
/// `container.AmbientNetworkingConfig`
pub static AMBIENT_NETWORKING_CONFIG: Block = Block {
    description: "AmbientNetworkingConfig contains the desired config of Ambient Networking on this cluster.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "enabled",
                Wire::Key("enabled"),
                Shape::Scalar(Scalar::Bool),
                "If true, enable ambient networking for this cluster.",
            )
        },
    ],
};
/// `container.AnonymousAuthenticationConfig`
pub static ANONYMOUS_AUTHENTICATION_CONFIG: Block = Block {
    description: "AnonymousAuthenticationConfig defines the settings needed to limit endpoints that allow anonymous authentication.",
    fields: &[
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            removal: Removal::Keep,
            rules: &[Rule::OneOf(&["MODE_UNSPECIFIED", "ENABLED", "LIMITED"])],
            ..Field::new(
                "mode",
                Wire::Key("mode"),
                Shape::Scalar(Scalar::String),
                "Defines the mode of limiting anonymous access in the cluster.",
            )
        },
    ],
};
/// `container.AuthenticatorGroupsConfig`
pub static AUTHENTICATOR_GROUPS_CONFIG: Block = Block {
    description: "Configuration for returning group information from authenticators.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "security_group",
                Wire::Key("securityGroup"),
                Shape::Scalar(Scalar::String),
                "The name of the security group-of-groups to be used.",
            )
        },
    ],
};
/// `container.AutoIpamConfig`
pub static AUTO_IPAM_CONFIG: Block = Block {
    description: "AutoIpamConfig contains all information related to Auto IPAM",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "enabled",
                Wire::Key("enabled"),
                Shape::Scalar(Scalar::Bool),
                "The flag that enables Auto IPAM on this cluster",
            )
        },
    ],
};
/// `container.AutoMonitoringConfig`
pub static AUTO_MONITORING_CONFIG: Block = Block {
    description: "AutoMonitoringConfig defines the configuration for GKE Workload Auto-Monitoring.",
    fields: &[
        Field {
            zero: Zero::Unset,
            removal: Removal::Clear,
            rules: &[Rule::OneOf(&["SCOPE_UNSPECIFIED", "ALL", "NONE"])],
            ..Field::new(
                "scope",
                Wire::Key("scope"),
                Shape::Scalar(Scalar::String),
                "Scope for GKE Workload Auto-Monitoring.",
            )
        },
    ],
};
/// `container.AutoUpgradeOptions`
pub static AUTO_UPGRADE_OPTIONS: Block = Block {
    description: "AutoUpgradeOptions defines the set of options for the user to control how the Auto Upgrades will proceed.",
    fields: &[
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "auto_upgrade_start_time",
                Wire::Key("autoUpgradeStartTime"),
                Shape::Scalar(Scalar::String),
                "This field is set when upgrades are about to commence with the approximate start time for the upgrades, in [RFC3339](https://www.ietf.org/rfc/rfc3339.txt) text format.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "description",
                Wire::Key("description"),
                Shape::Scalar(Scalar::String),
                "This field is set when upgrades are about to commence with the description of the upgrade.",
            )
        },
    ],
};
/// `container.AutoprovisioningNodePoolDefaults`
pub static AUTOPROVISIONING_NODE_POOL_DEFAULTS: Block = Block {
    description: "AutoprovisioningNodePoolDefaults contains defaults for a node pool created by NAP.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            change: Change::Refuse,
            removal: Removal::Clear,
            ..Field::new(
                "boot_disk_kms_key",
                Wire::Key("bootDiskKmsKey"),
                Shape::Scalar(Scalar::String),
                "The Customer Managed Encryption Key used to encrypt the boot disk attached to each node in the node pool.",
            )
        },
        Field {
            unset: Unset::Sends,
            zero: Zero::Unset,
            removal: Removal::Clear,
            default: Some(Literal::Int(100)),
            rules: &[
                Rule::Range {
                    min: 10,
                    max: i64::MAX,
                },
            ],
            ..Field::new(
                "disk_size",
                Wire::Key("diskSizeGb"),
                Shape::Scalar(Scalar::Integer),
                "Size of the disk attached to each node, specified in GB.",
            )
        },
        Field {
            unset: Unset::Sends,
            zero: Zero::Unset,
            removal: Removal::Clear,
            default: Some(Literal::String("pd-standard")),
            ..Field::new(
                "disk_type",
                Wire::Key("diskType"),
                Shape::Scalar(Scalar::String),
                "Type of the disk attached to each node (e.g. 'pd-standard', 'pd-ssd' or 'pd-balanced') If unspecified, the default disk type is 'pd-standard'",
            )
        },
        Field {
            unset: Unset::Sends,
            zero: Zero::Unset,
            removal: Removal::Clear,
            default: Some(Literal::String("COS_CONTAINERD")),
            ..Field::new(
                "image_type",
                Wire::Key("imageType"),
                Shape::Scalar(Scalar::Caseless),
                "The image type to use for NAP created node.",
            )
        },
        Field {
            zero: Zero::Unset,
            removal: Removal::Keep,
            deprecated: Some(
                "DEPRECATED. Use NodePoolAutoConfig.NodeKubeletConfig instead.",
            ),
            ..Field::new(
                "insecure_kubelet_readonly_port_enabled",
                Wire::Key("insecureKubeletReadonlyPortEnabled"),
                Shape::Scalar(Scalar::Flag),
                "DEPRECATED.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::Keep,
            ..Field::new(
                "management",
                Wire::Key("management"),
                Shape::Nested(Nested::new(&NODE_MANAGEMENT__AUTO, Nesting::One)),
                "Specifies the node management options for NAP created node-pools.",
            )
        },
        Field {
            unset: Unset::Inherited,
            zero: Zero::Omitted,
            removal: Removal::Clear,
            default: Some(Literal::String("automatic")),
            deprecated: Some(
                "Deprecated. Minimum CPU platform to be used for NAP created node pools.",
            ),
            ..Field::new(
                "min_cpu_platform",
                Wire::Key("minCpuPlatform"),
                Shape::Scalar(Scalar::String),
                "Deprecated.",
            )
        },
        Field {
            unset: Unset::Computed,
            zero: Zero::Unset,
            removal: Removal::Keep,
            ..Field::new(
                "oauth_scopes",
                Wire::Key("oauthScopes"),
                Shape::List(Scalar::Spelt(&super::SCOPE)),
                "Scopes that are used by NAP when creating node pools.",
            )
        },
        Field {
            unset: Unset::Sends,
            zero: Zero::Unset,
            removal: Removal::Clear,
            default: Some(Literal::String("default")),
            ..Field::new(
                "service_account",
                Wire::Key("serviceAccount"),
                Shape::Scalar(Scalar::String),
                "The Google Cloud Platform Service Account to be used by the node VMs.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "shielded_instance_config",
                Wire::Key("shieldedInstanceConfig"),
                Shape::Nested(Nested::new(&SHIELDED_INSTANCE_CONFIG, Nesting::One)),
                "Shielded Instance options.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::Keep,
            ..Field::new(
                "upgrade_settings",
                Wire::Key("upgradeSettings"),
                Shape::Nested(Nested::new(&UPGRADE_SETTINGS__AUTO, Nesting::One)),
                "Specifies the upgrade settings for NAP created node pools",
            )
        },
    ],
};
/// `container.AutoprovisioningRestrictionConfig`
pub static AUTOPROVISIONING_RESTRICTION_CONFIG: Block = Block {
    description: "AutoprovisioningRestrictionConfig configures restrictions related to autoprovisioning settings.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "authorized_service_accounts",
                Wire::Key("authorizedServiceAccounts"),
                Shape::List(Scalar::String),
                "Contains the list of service accounts allowed for autoprovisioned node pools / Custom ComputeClasses.",
            )
        },
        Field {
            zero: Zero::Unset,
            removal: Removal::ClearConfigured,
            rules: &[
                Rule::OneOf(
                    &["PERMISSION_CHECK_MODE_UNSPECIFIED", "DISABLED", "ENABLED"],
                ),
            ],
            ..Field::new(
                "service_account_permission_check",
                Wire::Key("serviceAccountPermissionCheck"),
                Shape::Scalar(Scalar::String),
                "Controls whether service account validation checks are enforced for autoprovisioning.",
            )
        },
    ],
};
/// `container.AutoscaledRolloutPolicy`
pub static AUTOSCALED_ROLLOUT_POLICY: Block = Block {
    description: "Autoscaled rollout policy utilizes the cluster autoscaler during blue-green upgrade to scale both the blue and green pools.",
    fields: &[
        Field {
            zero: Zero::Unset,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "wait_for_drain_duration",
                Wire::Key("waitForDrainDuration"),
                Shape::Scalar(Scalar::Duration),
                "Time to wait after cordoning the blue pool before draining the nodes.",
            )
        },
    ],
};
/// `container.BestEffortProvisioning`
pub static BEST_EFFORT_PROVISIONING: Block = Block {
    description: "Best effort provisioning.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "enabled",
                Wire::Key("enabled"),
                Shape::Scalar(Scalar::Bool),
                "When this is enabled, cluster/node pool creations will ignore non-fatal errors like stockout to best provision as many nodes as possible right now and eventually bring up all target number of nodes",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "min_provision_nodes",
                Wire::Key("minProvisionNodes"),
                Shape::Scalar(Scalar::Integer),
                "Minimum number of nodes to be provisioned to be considered as succeeded, and the rest of nodes will be provisioned gradually and eventually when stockout issue has been resolved.",
            )
        },
    ],
};
/// `container.BigQueryDestination`
pub static BIG_QUERY_DESTINATION: Block = Block {
    description: "Parameters for using BigQuery as the destination of resource usage export.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            rules: &[Rule::Needed],
            ..Field::new(
                "dataset_id",
                Wire::Key("datasetId"),
                Shape::Scalar(Scalar::String),
                "The ID of a BigQuery Dataset.",
            )
        },
    ],
};
/// `container.BinaryAuthorization`
pub static BINARY_AUTHORIZATION: Block = Block {
    description: "Configuration for Binary Authorization.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            deprecated: Some(
                "This field is deprecated. Leave this unset and instead configure BinaryAuthorization using evaluation_mode.",
            ),
            ..Field::new(
                "enabled",
                Wire::Key("enabled"),
                Shape::Scalar(Scalar::Bool),
                "This field is deprecated.",
            )
        },
        Field {
            unset: Unset::Computed,
            zero: Zero::Unset,
            removal: Removal::Keep,
            rules: &[
                Rule::OneOf(
                    &[
                        "EVALUATION_MODE_UNSPECIFIED",
                        "DISABLED",
                        "PROJECT_SINGLETON_POLICY_ENFORCE",
                    ],
                ),
            ],
            ..Field::new(
                "evaluation_mode",
                Wire::Key("evaluationMode"),
                Shape::Scalar(Scalar::String),
                "Mode of operation for binauthz policy evaluation.",
            )
        },
    ],
};
/// `container.BlueGreenInfo`
pub static BLUE_GREEN_INFO: Block = Block {
    description: "Information relevant to blue-green upgrade.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "blue_instance_group_urls",
                Wire::Key("blueInstanceGroupUrls"),
                Shape::List(Scalar::String),
                "The resource URLs of the [managed instance groups] (/compute/docs/instance-groups/creating-groups-of-managed-instances) associated with blue pool.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "blue_pool_deletion_start_time",
                Wire::Key("bluePoolDeletionStartTime"),
                Shape::Scalar(Scalar::String),
                "Time to start deleting blue pool to complete blue-green upgrade, in [RFC3339](https://www.ietf.org/rfc/rfc3339.txt) text format.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "green_instance_group_urls",
                Wire::Key("greenInstanceGroupUrls"),
                Shape::List(Scalar::String),
                "The resource URLs of the [managed instance groups] (/compute/docs/instance-groups/creating-groups-of-managed-instances) associated with green pool.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "green_pool_version",
                Wire::Key("greenPoolVersion"),
                Shape::Scalar(Scalar::String),
                "Version of green pool.",
            )
        },
        Field {
            zero: Zero::Unset,
            removal: Removal::ClearConfigured,
            rules: &[
                Rule::OneOf(
                    &[
                        "PHASE_UNSPECIFIED",
                        "UPDATE_STARTED",
                        "CREATING_GREEN_POOL",
                        "CORDONING_BLUE_POOL",
                        "DRAINING_BLUE_POOL",
                        "NODE_POOL_SOAKING",
                        "DELETING_BLUE_POOL",
                        "ROLLBACK_STARTED",
                    ],
                ),
            ],
            ..Field::new(
                "phase",
                Wire::Key("phase"),
                Shape::Scalar(Scalar::String),
                "Current blue-green upgrade phase.",
            )
        },
    ],
};
/// `container.BlueGreenSettings`
pub static BLUE_GREEN_SETTINGS: Block = Block {
    description: "Settings for blue-green upgrade.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            displaced_by: &["standard_rollout_policy"],
            ..Field::new(
                "autoscaled_rollout_policy",
                Wire::Key("autoscaledRolloutPolicy"),
                Shape::Nested(Nested::new(&AUTOSCALED_ROLLOUT_POLICY, Nesting::One)),
                "Autoscaled policy for cluster autoscaler enabled blue-green upgrade.",
            )
        },
        Field {
            unset: Unset::Computed,
            zero: Zero::Unset,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "node_pool_soak_duration",
                Wire::Key("nodePoolSoakDuration"),
                Shape::Scalar(Scalar::Duration),
                "Time needed after draining entire blue pool.",
            )
        },
        Field {
            unset: Unset::Computed,
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            displaced_by: &["autoscaled_rollout_policy"],
            rules: &[
                Rule::Clash(
                    &Clash {
                        is: &[],
                        set: &["standard_rollout_policy", "autoscaled_rollout_policy"],
                        unset: &[],
                        why: "The API holds either this or autoscaled_rollout_policy. Remove one of the two.",
                    },
                ),
            ],
            ..Field::new(
                "standard_rollout_policy",
                Wire::Key("standardRolloutPolicy"),
                Shape::Nested(Nested::new(&STANDARD_ROLLOUT_POLICY, Nesting::One)),
                "Standard policy for the blue-green upgrade.",
            )
        },
    ],
};
/// `container.BlueGreenSettings/auto`
pub static BLUE_GREEN_SETTINGS__AUTO: Block = Block {
    description: "Settings for blue-green upgrade.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            displaced_by: &["standard_rollout_policy"],
            ..Field::new(
                "autoscaled_rollout_policy",
                Wire::Key("autoscaledRolloutPolicy"),
                Shape::Nested(Nested::new(&AUTOSCALED_ROLLOUT_POLICY, Nesting::One)),
                "Autoscaled policy for cluster autoscaler enabled blue-green upgrade.",
            )
        },
        Field {
            unset: Unset::Computed,
            zero: Zero::Unset,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "node_pool_soak_duration",
                Wire::Key("nodePoolSoakDuration"),
                Shape::Scalar(Scalar::Duration),
                "Time needed after draining entire blue pool.",
            )
        },
        Field {
            unset: Unset::Computed,
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            displaced_by: &["autoscaled_rollout_policy"],
            rules: &[
                Rule::Clash(
                    &Clash {
                        is: &[],
                        set: &["standard_rollout_policy", "autoscaled_rollout_policy"],
                        unset: &[],
                        why: "The API holds either this or autoscaled_rollout_policy. Remove one of the two.",
                    },
                ),
            ],
            ..Field::new(
                "standard_rollout_policy",
                Wire::Key("standardRolloutPolicy"),
                Shape::Nested(Nested::new(&STANDARD_ROLLOUT_POLICY__AUTO, Nesting::One)),
                "Standard policy for the blue-green upgrade.",
            )
        },
    ],
};
/// `container.BootDisk`
pub static BOOT_DISK: Block = Block {
    description: "BootDisk specifies the boot disk configuration for node pools.",
    fields: &[
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            removal: Removal::Keep,
            ..Field::new(
                "disk_type",
                Wire::Key("diskType"),
                Shape::Scalar(Scalar::String),
                "Disk type of the boot disk. (i.e.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Omitted,
            removal: Removal::Keep,
            ..Field::new(
                "provisioned_iops",
                Wire::Key("provisionedIops"),
                Shape::Scalar(Scalar::Int64),
                "For Hyperdisk-Balanced only, the provisioned IOPS config value.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Omitted,
            removal: Removal::Keep,
            ..Field::new(
                "provisioned_throughput",
                Wire::Key("provisionedThroughput"),
                Shape::Scalar(Scalar::Int64),
                "For Hyperdisk-Balanced only, the provisioned throughput config value.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            removal: Removal::Keep,
            rules: &[
                Rule::Range {
                    min: 10,
                    max: i64::MAX,
                },
            ],
            ..Field::new(
                "size_gb",
                Wire::Key("sizeGb"),
                Shape::Scalar(Scalar::Int64),
                "Disk size in GB.",
            )
        },
    ],
};
/// `container.BootDiskProfile`
pub static BOOT_DISK_PROFILE: Block = Block {
    description: "Swap on the node's boot disk.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            displaced_by: &["swap_size_percent"],
            ..Field::new(
                "swap_size_gib",
                Wire::Key("swapSizeGib"),
                Shape::Scalar(Scalar::Int64),
                "Specifies the size of the swap space in gibibytes (GiB).",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            displaced_by: &["swap_size_gib"],
            rules: &[
                Rule::Clash(
                    &Clash {
                        is: &[],
                        set: &["swap_size_percent", "swap_size_gib"],
                        unset: &[],
                        why: "The API holds either this or swap_size_gib. Remove one of the two.",
                    },
                ),
            ],
            ..Field::new(
                "swap_size_percent",
                Wire::Key("swapSizePercent"),
                Shape::Scalar(Scalar::Integer),
                "Specifies the size of the swap space as a percentage of the boot disk size.",
            )
        },
    ],
};
/// `container.CertificateAuthorityDomainConfig`
pub static CERTIFICATE_AUTHORITY_DOMAIN_CONFIG: Block = Block {
    description: "CertificateAuthorityDomainConfig configures one or more fully qualified domain names (FQDN) to a specific certificate.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "fqdns",
                Wire::Key("fqdns"),
                Shape::List(Scalar::String),
                "List of fully qualified domain names (FQDN).",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "gcp_secret_manager_certificate_config",
                Wire::Key("gcpSecretManagerCertificateConfig"),
                Shape::Nested(
                    Nested::new(&GCP_SECRET_MANAGER_CERTIFICATE_CONFIG, Nesting::One),
                ),
                "Secret Manager certificate configuration.",
            )
        },
    ],
};
/// `container.CertificateConfig`
pub static CERTIFICATE_CONFIG: Block = Block {
    description: "CertificateConfig configures certificate for the registry.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "gcp_secret_manager_secret_uri",
                Wire::Key("gcpSecretManagerSecretUri"),
                Shape::Scalar(Scalar::String),
                "The URI configures a secret from [Secret Manager](https://cloud.google.com/secret-manager) in the format \"projects/$PROJECT_ID/secrets/$SECRET_NAME/versions/$VERSION\" for global secret or \"projects/$PROJECT_ID/locations/$REGION/secrets/$SECRET_NAME/versions/$VERSION\" for regional secret.",
            )
        },
    ],
};
/// `container.CertificateConfigPair`
pub static CERTIFICATE_CONFIG_PAIR: Block = Block {
    description: "CertificateConfigPair configures pairs of certificates, which is used for client certificate and key pairs under a registry.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "cert",
                Wire::Key("cert"),
                Shape::Nested(Nested::new(&CERTIFICATE_CONFIG, Nesting::One)),
                "Cert configures the client certificate.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "key",
                Wire::Key("key"),
                Shape::Nested(Nested::new(&CERTIFICATE_CONFIG, Nesting::One)),
                "Key configures the client private key.",
            )
        },
    ],
};
/// `container.CidrBlock`
pub static CIDR_BLOCK: Block = Block {
    description: "CidrBlock contains an optional name and one CIDR block.",
    fields: &[
        Field {
            zero: Zero::Unset,
            removal: Removal::Clear,
            rules: &[Rule::Needed],
            ..Field::new(
                "cidr_block",
                Wire::Key("cidrBlock"),
                Shape::Scalar(Scalar::Cidr),
                "cidr_block must be specified in CIDR notation.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "display_name",
                Wire::Key("displayName"),
                Shape::Scalar(Scalar::String),
                "display_name is an optional field for users to identify CIDR blocks.",
            )
        },
    ],
};
/// `container.ClientCertificateConfig`
pub static CLIENT_CERTIFICATE_CONFIG: Block = Block {
    description: "Configuration for client certificates on the cluster.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "issue_client_certificate",
                Wire::Key("issueClientCertificate"),
                Shape::Scalar(Scalar::Bool),
                "Issue a client certificate.",
            )
        },
    ],
};
/// `container.CloudRunConfig`
pub static CLOUD_RUN_CONFIG: Block = Block {
    description: "Configuration options for the Cloud Run feature.",
    fields: &[
        Field {
            unset: Unset::Sends,
            zero: Zero::Omitted,
            removal: Removal::Clear,
            default: Some(Literal::Bool(true)),
            omitted_as: Some(Literal::Bool(false)),
            ..Field::new(
                "disabled",
                Wire::Key("disabled"),
                Shape::Scalar(Scalar::Bool),
                "Whether Cloud Run addon is enabled for this cluster.",
            )
        },
        Field {
            unset: Unset::Inherited,
            zero: Zero::Unset,
            removal: Removal::Clear,
            default: Some(Literal::String("LOAD_BALANCER_TYPE_EXTERNAL")),
            rules: &[
                Rule::OneOf(
                    &[
                        "LOAD_BALANCER_TYPE_UNSPECIFIED",
                        "LOAD_BALANCER_TYPE_EXTERNAL",
                        "LOAD_BALANCER_TYPE_INTERNAL",
                    ],
                ),
            ],
            ..Field::new(
                "load_balancer_type",
                Wire::Key("loadBalancerType"),
                Shape::Scalar(Scalar::String),
                "Which load balancer type is installed for Cloud Run.",
            )
        },
    ],
};
/// `container.ClusterAutoscaling`
pub static CLUSTER_AUTOSCALING: Block = Block {
    description: "ClusterAutoscaling contains global, per-cluster information required by Cluster Autoscaler to automatically adjust the size of the cluster and create/delete node pools based on the current needs.",
    fields: &[
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::Keep,
            ..Field::new(
                "auto_provisioning_defaults",
                Wire::Key("autoprovisioningNodePoolDefaults"),
                Shape::Nested(
                    Nested::new(&AUTOPROVISIONING_NODE_POOL_DEFAULTS, Nesting::One),
                ),
                "AutoprovisioningNodePoolDefaults contains defaults for a node pool created by NAP.",
            )
        },
        Field {
            unset: Unset::Computed,
            zero: Zero::Unset,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "auto_provisioning_locations",
                Wire::Key("autoprovisioningLocations"),
                Shape::List(Scalar::Member),
                "The list of Google Compute Engine [zones](https://cloud.google.com/compute/docs/zones#available) in which the NodePool's nodes can be created by NAP.",
            )
        },
        Field {
            zero: Zero::Unset,
            removal: Removal::ClearConfigured,
            rules: &[
                Rule::OneOf(
                    &["AUTOPILOT_GENERAL_PROFILE_UNSPECIFIED", "NO_PERFORMANCE", "NONE"],
                ),
            ],
            ..Field::new(
                "autopilot_general_profile",
                Wire::Key("autopilotGeneralProfile"),
                Shape::Scalar(Scalar::String),
                "Autopilot general profile for the cluster, which defines the configuration for the cluster.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "autoprovisioning_restriction_config",
                Wire::Key("autoprovisioningRestrictionConfig"),
                Shape::Nested(
                    Nested::new(&AUTOPROVISIONING_RESTRICTION_CONFIG, Nesting::One),
                ),
                "Configures restrictions related to autoprovisioning settings.",
            )
        },
        Field {
            unset: Unset::Sends,
            zero: Zero::Unset,
            removal: Removal::Clear,
            default: Some(Literal::String("BALANCED")),
            rules: &[
                Rule::OneOf(&["PROFILE_UNSPECIFIED", "OPTIMIZE_UTILIZATION", "BALANCED"]),
            ],
            ..Field::new(
                "autoscaling_profile",
                Wire::Key("autoscalingProfile"),
                Shape::Scalar(Scalar::String),
                "Defines autoscaling behaviour.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            within: &["defaultComputeClassConfig"],
            ..Field::new(
                "default_compute_class_enabled",
                Wire::Key("enabled"),
                Shape::Scalar(Scalar::Bool),
                "Enables default compute class.",
            )
        },
        Field {
            unset: Unset::Computed,
            zero: Zero::Omitted,
            removal: Removal::Keep,
            ..Field::new(
                "enabled",
                Wire::Key("enableNodeAutoprovisioning"),
                Shape::Scalar(Scalar::Bool),
                "Enables automatic node pool creation and deletion.",
            )
        },
        Field {
            unset: Unset::Computed,
            removal: Removal::Keep,
            ..Field::new(
                "resource_limits",
                Wire::Key("resourceLimits"),
                Shape::Nested(Nested::new(&RESOURCE_LIMIT, Nesting::List)),
                "Contains global constraints regarding minimum and maximum amount of resources in the cluster.",
            )
        },
    ],
};
/// `container.ClusterNetworkPerformanceConfig`
pub static CLUSTER_NETWORK_PERFORMANCE_CONFIG: Block = Block {
    description: "Configuration of network bandwidth tiers",
    fields: &[
        Field {
            zero: Zero::Unset,
            removal: Removal::Clear,
            rules: &[Rule::OneOf(&["TIER_UNSPECIFIED", "TIER_1"])],
            ..Field::new(
                "total_egress_bandwidth_tier",
                Wire::Key("totalEgressBandwidthTier"),
                Shape::Scalar(Scalar::String),
                "Specifies the total network bandwidth tier for NodePools in the cluster.",
            )
        },
    ],
};
/// `container.ClusterPolicyConfig`
pub static CLUSTER_POLICY_CONFIG: Block = Block {
    description: "ClusterPolicyConfig stores the configuration for cluster wide policies.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "no_standard_node_pools",
                Wire::Key("noStandardNodePools"),
                Shape::Scalar(Scalar::Bool),
                "Denotes preventing standard node pools and requiring only autopilot node pools.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "no_system_impersonation",
                Wire::Key("noSystemImpersonation"),
                Shape::Scalar(Scalar::Bool),
                "Denotes preventing impersonation and CSRs for GKE System users.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "no_system_mutation",
                Wire::Key("noSystemMutation"),
                Shape::Scalar(Scalar::Bool),
                "Denotes that preventing creation and mutation of resources in GKE managed namespaces and cluster-scoped GKE managed resources .",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "no_unsafe_webhooks",
                Wire::Key("noUnsafeWebhooks"),
                Shape::Scalar(Scalar::Bool),
                "Denotes preventing unsafe webhooks.",
            )
        },
    ],
};
/// `container.CompliancePostureConfig`
pub static COMPLIANCE_POSTURE_CONFIG: Block = Block {
    description: "Deprecated: Compliance Posture is no longer supported.",
    fields: &[
        Field {
            removal: Removal::ClearConfigured,
            ..Field::new(
                "compliance_standards",
                Wire::Key("complianceStandards"),
                Shape::Nested(Nested::new(&COMPLIANCE_STANDARD, Nesting::List)),
                "List of enabled compliance standards.",
            )
        },
        Field {
            zero: Zero::Unset,
            removal: Removal::ClearConfigured,
            rules: &[Rule::OneOf(&["MODE_UNSPECIFIED", "DISABLED", "ENABLED"])],
            ..Field::new(
                "mode",
                Wire::Key("mode"),
                Shape::Scalar(Scalar::String),
                "Defines the enablement mode for Compliance Posture.",
            )
        },
    ],
};
/// `container.ComplianceStandard`
pub static COMPLIANCE_STANDARD: Block = Block {
    description: "Defines the details of a compliance standard.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "standard",
                Wire::Key("standard"),
                Shape::Scalar(Scalar::String),
                "Name of the compliance standard.",
            )
        },
    ],
};
/// `container.ConfidentialNodes`
pub static CONFIDENTIAL_NODES: Block = Block {
    description: "ConfidentialNodes is configuration for the confidential nodes feature, which makes nodes run on confidential VMs.",
    fields: &[
        Field {
            unset: Unset::Inherited,
            zero: Zero::Unset,
            change: Change::Refuse,
            removal: Removal::Clear,
            default: Some(Literal::String("SEV")),
            rules: &[
                Rule::OneOf(
                    &["CONFIDENTIAL_INSTANCE_TYPE_UNSPECIFIED", "SEV", "SEV_SNP", "TDX"],
                ),
            ],
            ..Field::new(
                "confidential_instance_type",
                Wire::Key("confidentialInstanceType"),
                Shape::Scalar(Scalar::String),
                "Defines the type of technology used by the confidential node.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "enabled",
                Wire::Key("enabled"),
                Shape::Scalar(Scalar::Bool),
                "Whether Confidential Nodes feature is enabled.",
            )
        },
    ],
};
/// `container.ConfigConnectorConfig`
pub static CONFIG_CONNECTOR_CONFIG: Block = Block {
    description: "Configuration options for the Config Connector add-on.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "enabled",
                Wire::Key("enabled"),
                Shape::Scalar(Scalar::Bool),
                "Whether Cloud Connector is enabled for this cluster.",
            )
        },
    ],
};
/// `container.ContainerdConfig`
pub static CONTAINERD_CONFIG: Block = Block {
    description: "ContainerdConfig contains configuration to customize containerd.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "private_registry_access_config",
                Wire::Key("privateRegistryAccessConfig"),
                Shape::Nested(
                    Nested::new(&PRIVATE_REGISTRY_ACCESS_CONFIG, Nesting::One),
                ),
                "PrivateRegistryAccessConfig is used to configure access configuration for private container registries.",
            )
        },
        Field {
            removal: Removal::Clear,
            ..Field::new(
                "registry_hosts",
                Wire::Key("registryHosts"),
                Shape::Nested(Nested::new(&REGISTRY_HOST_CONFIG, Nesting::List)),
                "RegistryHostConfig configures containerd registry host configuration.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "writable_cgroups",
                Wire::Key("writableCgroups"),
                Shape::Nested(Nested::new(&WRITABLE_CGROUPS, Nesting::One)),
                "WritableCgroups defines writable cgroups configuration for the node pool.",
            )
        },
    ],
};
/// `container.ControlPlaneEgress`
pub static CONTROL_PLANE_EGRESS: Block = Block {
    description: "ControlPlaneEgress defines the settings needed to enable control plane egress control.",
    fields: &[
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            removal: Removal::Keep,
            rules: &[Rule::OneOf(&["MODE_UNSPECIFIED", "VIA_CONTROL_PLANE", "NONE"])],
            ..Field::new(
                "mode",
                Wire::Key("mode"),
                Shape::Scalar(Scalar::String),
                "Defines the mode of control plane egress.",
            )
        },
    ],
};
/// `container.ControlPlaneEndpointsConfig`
pub static CONTROL_PLANE_ENDPOINTS_CONFIG: Block = Block {
    description: "Configuration for all of the cluster's control plane endpoints.",
    fields: &[
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::Keep,
            ..Field::new(
                "dns_endpoint_config",
                Wire::Key("dnsEndpointConfig"),
                Shape::Nested(Nested::new(&DNS_ENDPOINT_CONFIG, Nesting::One)),
                "DNS endpoint configuration.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::Keep,
            ..Field::new(
                "ip_endpoints_config",
                Wire::Key("ipEndpointsConfig"),
                Shape::Nested(Nested::new(&IP_ENDPOINTS_CONFIG, Nesting::One)),
                "IP endpoints configuration.",
            )
        },
    ],
};
/// `container.CostManagementConfig`
pub static COST_MANAGEMENT_CONFIG: Block = Block {
    description: "Configuration for fine-grained cost allocation feature.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "enabled",
                Wire::Key("enabled"),
                Shape::Scalar(Scalar::Bool),
                "Whether the feature is enabled or not.",
            )
        },
    ],
};
/// `container.CrashLoopBackOffConfig`
pub static CRASH_LOOP_BACK_OFF_CONFIG: Block = Block {
    description: "Contains config to modify node-level parameters for container restart behavior.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "max_container_restart_period",
                Wire::Key("maxContainerRestartPeriod"),
                Shape::Scalar(Scalar::String),
                "The maximum duration the backoff delay can accrue to for container restarts, minimum 1 second, maximum 300 seconds.",
            )
        },
    ],
};
/// `container.CustomImageConfig`
pub static CUSTOM_IMAGE_CONFIG: Block = Block {
    description: "CustomImageConfig contains the information r",
    fields: &[
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            removal: Removal::Keep,
            ..Field::new(
                "image",
                Wire::Key("image"),
                Shape::Scalar(Scalar::String),
                "The name of the image to use for this node.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            removal: Removal::Keep,
            ..Field::new(
                "image_project",
                Wire::Key("imageProject"),
                Shape::Scalar(Scalar::String),
                "The project containing the image to use for this node.",
            )
        },
    ],
};
/// `container.CustomNodeInit`
pub static CUSTOM_NODE_INIT: Block = Block {
    description: "Support for running custom init code while bootstrapping nodes.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "init_script",
                Wire::Key("initScript"),
                Shape::Nested(Nested::new(&INIT_SCRIPT, Nesting::One)),
                "The init script to be executed on the node.",
            )
        },
    ],
};
/// `container.DNSConfig`
pub static DNS_CONFIG: Block = Block {
    description: "DNSConfig contains the desired set of options for configuring clusterDNS.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "additive_vpc_scope_dns_domain",
                Wire::Key("additiveVpcScopeDnsDomain"),
                Shape::Scalar(Scalar::String),
                "The domain used in Additive VPC scope.",
            )
        },
        Field {
            zero: Zero::Unset,
            removal: Removal::Clear,
            rules: &[
                Rule::OneOf(
                    &[
                        "PROVIDER_UNSPECIFIED",
                        "PLATFORM_DEFAULT",
                        "CLOUD_DNS",
                        "KUBE_DNS",
                    ],
                ),
            ],
            ..Field::new(
                "cluster_dns",
                Wire::Key("clusterDns"),
                Shape::Scalar(Scalar::String),
                "cluster_dns indicates which in-cluster DNS provider should be used.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "cluster_dns_domain",
                Wire::Key("clusterDnsDomain"),
                Shape::Scalar(Scalar::String),
                "cluster_dns_domain is the suffix used for all cluster service records.",
            )
        },
        Field {
            zero: Zero::Unset,
            removal: Removal::Clear,
            rules: &[
                Rule::OneOf(&["DNS_SCOPE_UNSPECIFIED", "CLUSTER_SCOPE", "VPC_SCOPE"]),
            ],
            ..Field::new(
                "cluster_dns_scope",
                Wire::Key("clusterDnsScope"),
                Shape::Scalar(Scalar::String),
                "cluster_dns_scope indicates the scope of access to cluster DNS records.",
            )
        },
    ],
};
/// `container.DNSEndpointConfig`
pub static DNS_ENDPOINT_CONFIG: Block = Block {
    description: "Describes the configuration of a DNS endpoint.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "allow_external_traffic",
                Wire::Key("allowExternalTraffic"),
                Shape::Scalar(Scalar::Bool),
                "Controls whether user traffic is allowed over this endpoint.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "enable_k8s_certs_via_dns",
                Wire::Key("enableK8sCertsViaDns"),
                Shape::Scalar(Scalar::Bool),
                "Controls whether the k8s certs auth is allowed via DNS.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "enable_k8s_tokens_via_dns",
                Wire::Key("enableK8sTokensViaDns"),
                Shape::Scalar(Scalar::Bool),
                "Controls whether the k8s token auth is allowed via DNS.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            tolerated: true,
            ..Field::new(
                "endpoint",
                Wire::Key("endpoint"),
                Shape::Scalar(Scalar::String),
                "The cluster's DNS endpoint configuration.",
            )
        },
    ],
};
/// `container.DailyMaintenanceWindow`
pub static DAILY_MAINTENANCE_WINDOW: Block = Block {
    description: "Time window specified for daily maintenance operations.",
    fields: &[
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "duration",
                Wire::Key("duration"),
                Shape::Scalar(Scalar::String),
                "Duration of the time window, automatically chosen to be smallest possible in the given scenario.",
            )
        },
        Field {
            zero: Zero::Unset,
            removal: Removal::Clear,
            rules: &[Rule::Needed],
            ..Field::new(
                "start_time",
                Wire::Key("startTime"),
                Shape::Scalar(Scalar::TimeOfDay),
                "Time within the maintenance window to start the maintenance operations.",
            )
        },
    ],
};
/// `container.DatabaseEncryption`
pub static DATABASE_ENCRYPTION: Block = Block {
    description: "Configuration of etcd encryption.",
    fields: &[
        Field {
            usage: Usage::Output,
            zero: Zero::Unset,
            rules: &[
                Rule::OneOf(
                    &[
                        "CURRENT_STATE_UNSPECIFIED",
                        "CURRENT_STATE_ENCRYPTED",
                        "CURRENT_STATE_DECRYPTED",
                        "CURRENT_STATE_ENCRYPTION_PENDING",
                        "CURRENT_STATE_ENCRYPTION_ERROR",
                        "CURRENT_STATE_DECRYPTION_PENDING",
                        "CURRENT_STATE_DECRYPTION_ERROR",
                        "CURRENT_STATE_ALL_OBJECTS_ENCRYPTION_ENABLED",
                        "CURRENT_STATE_ALL_OBJECTS_ENCRYPTION_PENDING",
                        "CURRENT_STATE_ALL_OBJECTS_ENCRYPTION_ERROR",
                    ],
                ),
            ],
            ..Field::new(
                "current_state",
                Wire::Key("currentState"),
                Shape::Scalar(Scalar::String),
                "The current state of etcd encryption.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "decryption_keys",
                Wire::Key("decryptionKeys"),
                Shape::List(Scalar::String),
                "Keys in use by the cluster for decrypting existing objects, in addition to the key in `key_name`.",
            )
        },
        Field {
            unset: Unset::Computed,
            zero: Zero::Unset,
            removal: Removal::Clear,
            ..Field::new(
                "key_name",
                Wire::Key("keyName"),
                Shape::Scalar(Scalar::String),
                "Name of CloudKMS key to use for the encryption of secrets in etcd.",
            )
        },
        Field {
            usage: Usage::Output,
            ..Field::new(
                "last_operation_errors",
                Wire::Key("lastOperationErrors"),
                Shape::Nested(Nested::new(&OPERATION_ERROR, Nesting::List)),
                "Records errors seen during DatabaseEncryption update operations.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            removal: Removal::Keep,
            rules: &[
                Rule::OneOf(
                    &[
                        "UNKNOWN",
                        "ENCRYPTED",
                        "DECRYPTED",
                        "ALL_OBJECTS_ENCRYPTION_ENABLED",
                    ],
                ),
                Rule::Clash(
                    &Clash {
                        is: &[("state", Literal::String("ENCRYPTED"))],
                        set: &[],
                        unset: &["key_name"],
                        why: "Encryption needs a key. Set key_name.",
                    },
                ),
                Rule::Clash(
                    &Clash {
                        is: &[
                            ("state", Literal::String("ALL_OBJECTS_ENCRYPTION_ENABLED")),
                        ],
                        set: &[],
                        unset: &["key_name"],
                        why: "Encryption needs a key. Set key_name.",
                    },
                ),
            ],
            ..Field::new(
                "state",
                Wire::Key("state"),
                Shape::Scalar(Scalar::Spelt(&super::ENCRYPTION)),
                "The desired state of etcd encryption.",
            )
        },
    ],
};
/// `container.Date`
pub static DATE: Block = Block {
    description: "Represents a whole or partial calendar date, such as a birthday.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "day",
                Wire::Key("day"),
                Shape::Scalar(Scalar::Integer),
                "Day of a month.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "month",
                Wire::Key("month"),
                Shape::Scalar(Scalar::Integer),
                "Month of a year.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "year",
                Wire::Key("year"),
                Shape::Scalar(Scalar::Integer),
                "Year of the date.",
            )
        },
    ],
};
/// `container.DedicatedLocalSsdProfile`
pub static DEDICATED_LOCAL_SSD_PROFILE: Block = Block {
    description: "Provisions a new, separate local NVMe SSD exclusively for swap.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "disk_count",
                Wire::Key("diskCount"),
                Shape::Scalar(Scalar::Int64),
                "The number of physical local NVMe SSD disks to attach.",
            )
        },
    ],
};
/// `container.DefaultSnatStatus`
pub static DEFAULT_SNAT_STATUS: Block = Block {
    description: "DefaultSnatStatus contains the desired state of whether default sNAT should be disabled on the cluster.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "disabled",
                Wire::Key("disabled"),
                Shape::Scalar(Scalar::Bool),
                "Disables cluster default sNAT rules.",
            )
        },
    ],
};
/// `container.DiskIoScheduler`
pub static DISK_IO_SCHEDULER: Block = Block {
    description: "DiskIoScheduler contains the configuration for the disk IO scheduler.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "node_attached_disk_io_scheduler",
                Wire::Key("nodeAttachedDiskIoScheduler"),
                Shape::Scalar(Scalar::String),
                "Configures the IO scheduler for the attached disks.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "node_system_io_scheduler",
                Wire::Key("nodeSystemIoScheduler"),
                Shape::Scalar(Scalar::String),
                "Configures the IO scheduler for the boot disk or ephemeral lssd that runs node system workloads.",
            )
        },
    ],
};
/// `container.DisruptionBudget`
pub static DISRUPTION_BUDGET: Block = Block {
    description: "DisruptionBudget defines the upgrade disruption budget for the cluster control plane.",
    fields: &[
        Field {
            usage: Usage::Output,
            zero: Zero::Unset,
            ..Field::new(
                "last_disruption_time",
                Wire::Key("lastDisruptionTime"),
                Shape::Scalar(Scalar::Timestamp),
                "The last time a disruption was performed on the control plane.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Unset,
            ..Field::new(
                "last_minor_version_disruption_time",
                Wire::Key("lastMinorVersionDisruptionTime"),
                Shape::Scalar(Scalar::Timestamp),
                "The last time a minor version upgrade was performed on the control plane.",
            )
        },
        Field {
            zero: Zero::Unset,
            removal: Removal::Clear,
            ..Field::new(
                "minor_version_disruption_interval",
                Wire::Key("minorVersionDisruptionInterval"),
                Shape::Scalar(Scalar::Duration),
                "The minimum duration between two minor version upgrades of the control plane.",
            )
        },
        Field {
            zero: Zero::Unset,
            removal: Removal::Clear,
            ..Field::new(
                "patch_version_disruption_interval",
                Wire::Key("patchVersionDisruptionInterval"),
                Shape::Scalar(Scalar::Duration),
                "The minimum duration between two patch version upgrades of the control plane.",
            )
        },
    ],
};
/// `container.DnsCacheConfig`
pub static DNS_CACHE_CONFIG: Block = Block {
    description: "Configuration for NodeLocal DNSCache",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "enabled",
                Wire::Key("enabled"),
                Shape::Scalar(Scalar::Bool),
                "Whether NodeLocal DNSCache is enabled for this cluster.",
            )
        },
    ],
};
/// `container.EncryptionConfig`
pub static ENCRYPTION_CONFIG: Block = Block {
    description: "Defines encryption settings for the swap space.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "disabled",
                Wire::Key("disabled"),
                Shape::Scalar(Scalar::Bool),
                "If true, swap space will not be encrypted.",
            )
        },
    ],
};
/// `container.EnterpriseConfig`
pub static ENTERPRISE_CONFIG: Block = Block {
    description: "EnterpriseConfig is the cluster enterprise configuration.",
    fields: &[
        Field {
            usage: Usage::Output,
            zero: Zero::Unset,
            rules: &[
                Rule::OneOf(&["CLUSTER_TIER_UNSPECIFIED", "STANDARD", "ENTERPRISE"]),
            ],
            ..Field::new(
                "cluster_tier",
                Wire::Key("clusterTier"),
                Shape::Scalar(Scalar::String),
                "cluster_tier indicates the effective tier of the cluster.",
            )
        },
        Field {
            unset: Unset::Computed,
            zero: Zero::Unset,
            removal: Removal::ClearConfigured,
            rules: &[
                Rule::OneOf(&["CLUSTER_TIER_UNSPECIFIED", "STANDARD", "ENTERPRISE"]),
            ],
            ..Field::new(
                "desired_tier",
                Wire::Key("desiredTier"),
                Shape::Scalar(Scalar::String),
                "desired_tier specifies the desired tier of the cluster.",
            )
        },
    ],
};
/// `container.EphemeralLocalSsdProfile`
pub static EPHEMERAL_LOCAL_SSD_PROFILE: Block = Block {
    description: "Swap on the local SSD shared with pod ephemeral storage.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            displaced_by: &["swap_size_percent"],
            ..Field::new(
                "swap_size_gib",
                Wire::Key("swapSizeGib"),
                Shape::Scalar(Scalar::Int64),
                "Specifies the size of the swap space in gibibytes (GiB).",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            displaced_by: &["swap_size_gib"],
            rules: &[
                Rule::Clash(
                    &Clash {
                        is: &[],
                        set: &["swap_size_percent", "swap_size_gib"],
                        unset: &[],
                        why: "The API holds either this or swap_size_gib. Remove one of the two.",
                    },
                ),
            ],
            ..Field::new(
                "swap_size_percent",
                Wire::Key("swapSizePercent"),
                Shape::Scalar(Scalar::Integer),
                "Specifies the size of the swap space as a percentage of the ephemeral local SSD capacity.",
            )
        },
    ],
};
/// `container.EphemeralStorageLocalSsdConfig`
pub static EPHEMERAL_STORAGE_LOCAL_SSD_CONFIG: Block = Block {
    description: "EphemeralStorageLocalSsdConfig contains configuration for the node ephemeral storage using Local SSDs.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            rules: &[
                Rule::Range {
                    min: 0,
                    max: i64::MAX,
                },
            ],
            ..Field::new(
                "data_cache_count",
                Wire::Key("dataCacheCount"),
                Shape::Scalar(Scalar::Integer),
                "Number of local SSDs to use for GKE Data Cache.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Keep,
            ..Field::new(
                "ephemeral_capacity_gb",
                Wire::Key("ephemeralCapacityGb"),
                Shape::Scalar(Scalar::Int64),
                "Capacity set aside for Ephemeral Storage if using mixed Local SSD modes.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            rules: &[
                Rule::Range {
                    min: 0,
                    max: i64::MAX,
                },
            ],
            ..Field::new(
                "local_ssd_count",
                Wire::Key("localSsdCount"),
                Shape::Scalar(Scalar::Integer),
                "Number of local SSDs to use to back ephemeral storage.",
            )
        },
    ],
};
/// `container.EtcHostsEntry`
pub static ETC_HOSTS_ENTRY: Block = Block {
    description: "Additional entries to be added to /etc/hosts.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "host",
                Wire::Key("host"),
                Shape::Scalar(Scalar::String),
                "The hostname of the host.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "ip",
                Wire::Key("ip"),
                Shape::Scalar(Scalar::String),
                "The IPv4 or IPv6 address of the host.",
            )
        },
    ],
};
/// `container.EvictionGracePeriod`
pub static EVICTION_GRACE_PERIOD: Block = Block {
    description: "Eviction grace periods are grace periods for each eviction signal.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "imagefs_available",
                Wire::Key("imagefsAvailable"),
                Shape::Scalar(Scalar::String),
                "Grace period for eviction due to imagefs available signal.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "imagefs_inodes_free",
                Wire::Key("imagefsInodesFree"),
                Shape::Scalar(Scalar::String),
                "Grace period for eviction due to imagefs inodes free signal.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "memory_available",
                Wire::Key("memoryAvailable"),
                Shape::Scalar(Scalar::String),
                "Grace period for eviction due to memory available signal.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "nodefs_available",
                Wire::Key("nodefsAvailable"),
                Shape::Scalar(Scalar::String),
                "Grace period for eviction due to nodefs available signal.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "nodefs_inodes_free",
                Wire::Key("nodefsInodesFree"),
                Shape::Scalar(Scalar::String),
                "Grace period for eviction due to nodefs inodes free signal.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "pid_available",
                Wire::Key("pidAvailable"),
                Shape::Scalar(Scalar::String),
                "Grace period for eviction due to pid available signal.",
            )
        },
    ],
};
/// `container.EvictionMinimumReclaim`
pub static EVICTION_MINIMUM_RECLAIM: Block = Block {
    description: "Eviction minimum reclaims are the resource amounts of minimum reclaims for each eviction signal.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "imagefs_available",
                Wire::Key("imagefsAvailable"),
                Shape::Scalar(Scalar::String),
                "Minimum reclaim for eviction due to imagefs available signal.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "imagefs_inodes_free",
                Wire::Key("imagefsInodesFree"),
                Shape::Scalar(Scalar::String),
                "Minimum reclaim for eviction due to imagefs inodes free signal.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "memory_available",
                Wire::Key("memoryAvailable"),
                Shape::Scalar(Scalar::String),
                "Minimum reclaim for eviction due to memory available signal.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "nodefs_available",
                Wire::Key("nodefsAvailable"),
                Shape::Scalar(Scalar::String),
                "Minimum reclaim for eviction due to nodefs available signal.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "nodefs_inodes_free",
                Wire::Key("nodefsInodesFree"),
                Shape::Scalar(Scalar::String),
                "Minimum reclaim for eviction due to nodefs inodes free signal.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "pid_available",
                Wire::Key("pidAvailable"),
                Shape::Scalar(Scalar::String),
                "Minimum reclaim for eviction due to pid available signal.",
            )
        },
    ],
};
/// `container.EvictionSignals`
pub static EVICTION_SIGNALS: Block = Block {
    description: "Eviction signals are the current state of a particular resource at a specific point in time.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "imagefs_available",
                Wire::Key("imagefsAvailable"),
                Shape::Scalar(Scalar::String),
                "Amount of storage available on filesystem that container runtime uses for storing images layers.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "imagefs_inodes_free",
                Wire::Key("imagefsInodesFree"),
                Shape::Scalar(Scalar::String),
                "Amount of inodes available on filesystem that container runtime uses for storing images layers.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "memory_available",
                Wire::Key("memoryAvailable"),
                Shape::Scalar(Scalar::String),
                "Memory available (i.e. capacity - workingSet), in bytes.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "nodefs_available",
                Wire::Key("nodefsAvailable"),
                Shape::Scalar(Scalar::String),
                "Amount of storage available on filesystem that kubelet uses for volumes, daemon logs, etc.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "nodefs_inodes_free",
                Wire::Key("nodefsInodesFree"),
                Shape::Scalar(Scalar::String),
                "Amount of inodes available on filesystem that kubelet uses for volumes, daemon logs, etc.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "pid_available",
                Wire::Key("pidAvailable"),
                Shape::Scalar(Scalar::String),
                "Amount of PID available for pod allocation.",
            )
        },
    ],
};
/// `container.ExclusionUntilEndOfSupport`
pub static EXCLUSION_UNTIL_END_OF_SUPPORT: Block = Block {
    description: "Defines the maintenance exclusion for the node pool.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "enabled",
                Wire::Key("enabled"),
                Shape::Scalar(Scalar::Bool),
                "Indicates whether the exclusion is enabled.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Unset,
            ..Field::new(
                "end_time",
                Wire::Key("endTime"),
                Shape::Scalar(Scalar::Timestamp),
                "The end time of the maintenance exclusion.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Unset,
            ..Field::new(
                "start_time",
                Wire::Key("startTime"),
                Shape::Scalar(Scalar::Timestamp),
                "The start time of the maintenance exclusion.",
            )
        },
    ],
};
/// `container.FastSocket`
pub static FAST_SOCKET: Block = Block {
    description: "Configuration of Fast Socket feature.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "enabled",
                Wire::Key("enabled"),
                Shape::Scalar(Scalar::Bool),
                "Whether Fast Socket features are enabled in the node pool.",
            )
        },
    ],
};
/// `container.Filter`
pub static FILTER: Block = Block {
    description: "Allows filtering to one or more specific event types.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            rules: &[
                Rule::OneOf(
                    &[
                        "EVENT_TYPE_UNSPECIFIED",
                        "UPGRADE_AVAILABLE_EVENT",
                        "UPGRADE_EVENT",
                        "SECURITY_BULLETIN_EVENT",
                        "UPGRADE_INFO_EVENT",
                    ],
                ),
            ],
            ..Field::new(
                "event_type",
                Wire::Key("eventType"),
                Shape::List(Scalar::Member),
                "Event types to allowlist.",
            )
        },
    ],
};
/// `container.Fleet`
pub static FLEET: Block = Block {
    description: "Fleet is the fleet configuration for the cluster.",
    fields: &[
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "membership",
                Wire::Key("membership"),
                Shape::Scalar(Scalar::String),
                "The full resource name of the registered fleet membership of the cluster, in the format `//gkehub.googleapis.com/projects/*/locations/*/memberships/*`.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "membership_id",
                Wire::Key("membership_id"),
                Shape::Scalar(Scalar::String),
                "The last part of `membership`.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "membership_location",
                Wire::Key("membership_location"),
                Shape::Scalar(Scalar::String),
                "The location in `membership`.",
            )
        },
        Field {
            zero: Zero::Unset,
            removal: Removal::Clear,
            rules: &[Rule::OneOf(&["MEMBERSHIP_TYPE_UNSPECIFIED", "LIGHTWEIGHT"])],
            ..Field::new(
                "membership_type",
                Wire::Key("membershipType"),
                Shape::Scalar(Scalar::String),
                "The type of the cluster's fleet membership.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "pre_registered",
                Wire::Key("preRegistered"),
                Shape::Scalar(Scalar::Bool),
                "Whether the cluster has been registered through the fleet API.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "project",
                Wire::Key("project"),
                Shape::Scalar(Scalar::String),
                "The Fleet host project(project ID or project number) where this cluster will be registered to.",
            )
        },
    ],
};
/// `container.GCPSecretManagerCertificateConfig`
pub static GCP_SECRET_MANAGER_CERTIFICATE_CONFIG: Block = Block {
    description: "GCPSecretManagerCertificateConfig configures a secret from [Secret Manager](https://cloud.google.com/secret-manager).",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "secret_uri",
                Wire::Key("secretUri"),
                Shape::Scalar(Scalar::String),
                "Secret URI, in the form \"projects/$PROJECT_ID/secrets/$SECRET_NAME/versions/$VERSION\".",
            )
        },
    ],
};
/// `container.GPUDriverInstallationConfig`
pub static GPU_DRIVER_INSTALLATION_CONFIG: Block = Block {
    description: "GPUDriverInstallationConfig specifies the version of GPU driver to be auto installed.",
    fields: &[
        Field {
            zero: Zero::Unset,
            removal: Removal::ClearInBlock,
            rules: &[
                Rule::OneOf(
                    &[
                        "GPU_DRIVER_VERSION_UNSPECIFIED",
                        "INSTALLATION_DISABLED",
                        "DEFAULT",
                        "LATEST",
                        "SPECIFIC",
                    ],
                ),
            ],
            ..Field::new(
                "gpu_driver_version",
                Wire::Key("gpuDriverVersion"),
                Shape::Scalar(Scalar::String),
                "Mode for how the GPU driver is installed.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "specific_version",
                Wire::Key("specificVersion"),
                Shape::Scalar(Scalar::String),
                "The specific version of the GPU driver to install.",
            )
        },
    ],
};
/// `container.GPUSharingConfig`
pub static GPU_SHARING_CONFIG: Block = Block {
    description: "GPUSharingConfig represents the GPU sharing configuration for Hardware Accelerators.",
    fields: &[
        Field {
            zero: Zero::Unset,
            removal: Removal::Clear,
            rules: &[
                Rule::OneOf(
                    &["GPU_SHARING_STRATEGY_UNSPECIFIED", "TIME_SHARING", "MPS"],
                ),
                Rule::Needed,
            ],
            ..Field::new(
                "gpu_sharing_strategy",
                Wire::Key("gpuSharingStrategy"),
                Shape::Scalar(Scalar::String),
                "The type of GPU sharing strategy to enable on the GPU node.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            rules: &[Rule::Needed],
            ..Field::new(
                "max_shared_clients_per_gpu",
                Wire::Key("maxSharedClientsPerGpu"),
                Shape::Scalar(Scalar::Int64),
                "The max number of containers that can share a physical GPU.",
            )
        },
    ],
};
/// `container.GatewayAPIConfig`
pub static GATEWAY_API_CONFIG: Block = Block {
    description: "GatewayAPIConfig contains the desired config of Gateway API on this cluster.",
    fields: &[
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            removal: Removal::Keep,
            rules: &[
                Rule::OneOf(
                    &[
                        "CHANNEL_UNSPECIFIED",
                        "CHANNEL_DISABLED",
                        "CHANNEL_EXPERIMENTAL",
                        "CHANNEL_STANDARD",
                    ],
                ),
            ],
            ..Field::new(
                "channel",
                Wire::Key("channel"),
                Shape::Scalar(Scalar::String),
                "The Gateway API release channel to use for Gateway API.",
            )
        },
    ],
};
/// `container.GcePersistentDiskCsiDriverConfig`
pub static GCE_PERSISTENT_DISK_CSI_DRIVER_CONFIG: Block = Block {
    description: "Configuration for the Compute Engine PD CSI driver.",
    fields: &[
        Field {
            unset: Unset::Sends,
            zero: Zero::Omitted,
            removal: Removal::Clear,
            default: Some(Literal::Bool(true)),
            omitted_as: Some(Literal::Bool(false)),
            ..Field::new(
                "enabled",
                Wire::Key("enabled"),
                Shape::Scalar(Scalar::Bool),
                "Whether the Compute Engine PD CSI driver is enabled for this cluster.",
            )
        },
    ],
};
/// `container.GcfsConfig`
pub static GCFS_CONFIG: Block = Block {
    description: "GcfsConfig contains configurations of Google Container File System (image streaming).",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "enabled",
                Wire::Key("enabled"),
                Shape::Scalar(Scalar::Bool),
                "Whether to use GCFS.",
            )
        },
    ],
};
/// `container.GcpFilestoreCsiDriverConfig`
pub static GCP_FILESTORE_CSI_DRIVER_CONFIG: Block = Block {
    description: "Configuration for the Filestore CSI driver.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "enabled",
                Wire::Key("enabled"),
                Shape::Scalar(Scalar::Bool),
                "Whether the Filestore CSI driver is enabled for this cluster.",
            )
        },
    ],
};
/// `container.GcsFuseCsiDriverConfig`
pub static GCS_FUSE_CSI_DRIVER_CONFIG: Block = Block {
    description: "Configuration for the Cloud Storage Fuse CSI driver.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "enabled",
                Wire::Key("enabled"),
                Shape::Scalar(Scalar::Bool),
                "Whether the Cloud Storage Fuse CSI driver is enabled for this cluster.",
            )
        },
    ],
};
/// `container.GkeAutoUpgradeConfig`
pub static GKE_AUTO_UPGRADE_CONFIG: Block = Block {
    description: "GkeAutoUpgradeConfig is the configuration for GKE auto upgrades.",
    fields: &[
        Field {
            zero: Zero::Unset,
            removal: Removal::Clear,
            rules: &[Rule::OneOf(&["PATCH_MODE_UNSPECIFIED", "ACCELERATED"])],
            ..Field::new(
                "patch_mode",
                Wire::Key("patchMode"),
                Shape::Scalar(Scalar::String),
                "PatchMode specifies how auto upgrade patch builds should be selected.",
            )
        },
    ],
};
/// `container.GkeBackupAgentConfig`
pub static GKE_BACKUP_AGENT_CONFIG: Block = Block {
    description: "Configuration for the Backup for GKE Agent.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "enabled",
                Wire::Key("enabled"),
                Shape::Scalar(Scalar::Bool),
                "Whether the Backup for GKE agent is enabled for this cluster.",
            )
        },
    ],
};
/// `container.HighScaleCheckpointingConfig`
pub static HIGH_SCALE_CHECKPOINTING_CONFIG: Block = Block {
    description: "Configuration for the High Scale Checkpointing.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "enabled",
                Wire::Key("enabled"),
                Shape::Scalar(Scalar::Bool),
                "Whether the High Scale Checkpointing is enabled for this cluster.",
            )
        },
    ],
};
/// `container.HorizontalPodAutoscaling`
pub static HORIZONTAL_POD_AUTOSCALING: Block = Block {
    description: "Configuration options for the horizontal pod autoscaling feature, which increases or decreases the number of replica pods a replication controller has based on the resource usage of the existing pods.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "disabled",
                Wire::Key("disabled"),
                Shape::Scalar(Scalar::Bool),
                "Whether the Horizontal Pod Autoscaling feature is enabled in the cluster.",
            )
        },
    ],
};
/// `container.HostConfig`
pub static HOST_CONFIG: Block = Block {
    description: "HostConfig configures the registry host under a given Server.",
    fields: &[
        Field {
            removal: Removal::Clear,
            ..Field::new(
                "ca",
                Wire::Key("ca"),
                Shape::Nested(Nested::new(&CERTIFICATE_CONFIG, Nesting::List)),
                "CA configures the registry host certificate.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            rules: &[
                Rule::OneOf(
                    &[
                        "HOST_CAPABILITY_UNSPECIFIED",
                        "HOST_CAPABILITY_PULL",
                        "HOST_CAPABILITY_RESOLVE",
                        "HOST_CAPABILITY_PUSH",
                    ],
                ),
            ],
            ..Field::new(
                "capabilities",
                Wire::Key("capabilities"),
                Shape::List(Scalar::String),
                "Capabilities represent the capabilities of the registry host, specifying what operations a host is capable of performing.",
            )
        },
        Field {
            removal: Removal::Clear,
            ..Field::new(
                "client",
                Wire::Key("client"),
                Shape::Nested(Nested::new(&CERTIFICATE_CONFIG_PAIR, Nesting::List)),
                "Client configures the registry host client certificate and key.",
            )
        },
        Field {
            zero: Zero::Unset,
            removal: Removal::Clear,
            ..Field::new(
                "dial_timeout",
                Wire::Key("dialTimeout"),
                Shape::Scalar(Scalar::Duration),
                "Specifies the maximum duration allowed for a connection attempt to complete.",
            )
        },
        Field {
            removal: Removal::Clear,
            ..Field::new(
                "header",
                Wire::Key("header"),
                Shape::Nested(Nested::new(&REGISTRY_HEADER, Nesting::List)),
                "Header configures the registry host headers.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "host",
                Wire::Key("host"),
                Shape::Scalar(Scalar::String),
                "Host configures the registry host/mirror.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "override_path",
                Wire::Key("overridePath"),
                Shape::Scalar(Scalar::Bool),
                "OverridePath is used to indicate the host's API root endpoint is defined in the URL path rather than by the API specification.",
            )
        },
    ],
};
/// `container.HttpLoadBalancing`
pub static HTTP_LOAD_BALANCING: Block = Block {
    description: "Configuration options for the HTTP (L7) load balancing controller addon, which makes it easy to set up HTTP load balancers for services in a cluster.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "disabled",
                Wire::Key("disabled"),
                Shape::Scalar(Scalar::Bool),
                "Whether the HTTP Load Balancing controller is enabled in the cluster.",
            )
        },
    ],
};
/// `container.HugepagesConfig`
pub static HUGEPAGES_CONFIG: Block = Block {
    description: "Hugepages amount in both 2m and 1g size",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "hugepage_size_1g",
                Wire::Key("hugepageSize1g"),
                Shape::Scalar(Scalar::Integer),
                "Amount of 1G hugepages",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "hugepage_size_2m",
                Wire::Key("hugepageSize2m"),
                Shape::Scalar(Scalar::Integer),
                "Amount of 2M hugepages",
            )
        },
    ],
};
/// `container.IPAllocationPolicy`
pub static IP_ALLOCATION_POLICY: Block = Block {
    description: "Configuration for controlling how IPs are allocated in the cluster.",
    fields: &[
        Field {
            removal: Removal::Clear,
            ..Field::new(
                "additional_ip_ranges_config",
                Wire::Key("additionalIpRangesConfigs"),
                Shape::Nested(Nested::new(&ADDITIONAL_IP_RANGES_CONFIG, Nesting::List)),
                "The additional IP ranges that are added to the cluster.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "additional_pod_ranges_config",
                Wire::Key("additionalPodRangesConfig"),
                Shape::Nested(Nested::new(&ADDITIONAL_POD_RANGES_CONFIG, Nesting::One)),
                "The additional pod ranges that are added to the cluster.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::Keep,
            ..Field::new(
                "auto_ipam_config",
                Wire::Key("autoIpamConfig"),
                Shape::Nested(Nested::new(&AUTO_IPAM_CONFIG, Nesting::One)),
                "AutoIpamConfig contains all information related to Auto IPAM",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            change: Change::Replace,
            removal: Removal::Keep,
            ungenerated: true,
            ..Field::new(
                "cluster_ipv4_cidr_block",
                Wire::Key("clusterIpv4CidrBlock"),
                Shape::Scalar(Scalar::Range),
                "The IP address range for the cluster pod IPs.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            change: Change::Replace,
            removal: Removal::Keep,
            ..Field::new(
                "cluster_secondary_range_name",
                Wire::Key("clusterSecondaryRangeName"),
                Shape::Scalar(Scalar::String),
                "The name of the secondary range to be used for the cluster CIDR block.",
            )
        },
        Field {
            zero: Zero::Omitted,
            change: Change::Refuse,
            removal: Removal::Keep,
            input_only: true,
            ..Field::new(
                "create_subnetwork",
                Wire::Key("createSubnetwork"),
                Shape::Scalar(Scalar::Bool),
                "Whether a new subnetwork will be created automatically for the cluster.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "default_pod_ipv4_range_utilization",
                Wire::Key("defaultPodIpv4RangeUtilization"),
                Shape::Scalar(Scalar::Number),
                "The utilization of the cluster default IPv4 range for the pod.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            change: Change::Refuse,
            removal: Removal::Keep,
            rules: &[
                Rule::OneOf(&["IPV6_ACCESS_TYPE_UNSPECIFIED", "INTERNAL", "EXTERNAL"]),
            ],
            ..Field::new(
                "ipv6_access_type",
                Wire::Key("ipv6AccessType"),
                Shape::Scalar(Scalar::String),
                "The ipv6 access type (internal or external) when create_subnetwork is true",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::Keep,
            ..Field::new(
                "network_tier_config",
                Wire::Key("networkTierConfig"),
                Shape::Nested(Nested::new(&NETWORK_TIER_CONFIG, Nesting::One)),
                "Cluster-level network tier configuration is used to determine the default network tier for external IP addresses on cluster resources, such as node pools and load balancers.",
            )
        },
        Field {
            zero: Zero::Unset,
            change: Change::Refuse,
            removal: Removal::Keep,
            ungenerated: true,
            ..Field::new(
                "node_ipv4_cidr_block",
                Wire::Key("nodeIpv4CidrBlock"),
                Shape::Scalar(Scalar::Range),
                "The IP address range of the instance IPs in this cluster.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::Keep,
            ..Field::new(
                "pod_cidr_overprovision_config",
                Wire::Key("podCidrOverprovisionConfig"),
                Shape::Nested(Nested::new(&POD_CIDR_OVERPROVISION_CONFIG, Nesting::One)),
                "[PRIVATE FIELD] Pod CIDR size overprovisioning config for the cluster.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            change: Change::Replace,
            removal: Removal::Keep,
            ungenerated: true,
            ..Field::new(
                "services_ipv4_cidr_block",
                Wire::Key("servicesIpv4CidrBlock"),
                Shape::Scalar(Scalar::Range),
                "The IP address range of the services IPs in this cluster.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "services_ipv6_cidr_block",
                Wire::Key("servicesIpv6CidrBlock"),
                Shape::Scalar(Scalar::String),
                "The services IPv6 CIDR block for the cluster.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            change: Change::Replace,
            removal: Removal::Keep,
            ..Field::new(
                "services_secondary_range_name",
                Wire::Key("servicesSecondaryRangeName"),
                Shape::Scalar(Scalar::String),
                "The name of the secondary range to be used as for the services CIDR block.",
            )
        },
        Field {
            unset: Unset::Sends,
            zero: Zero::Unset,
            removal: Removal::Clear,
            default: Some(Literal::String("IPV4")),
            rules: &[Rule::OneOf(&["STACK_TYPE_UNSPECIFIED", "IPV4", "IPV4_IPV6"])],
            ..Field::new(
                "stack_type",
                Wire::Key("stackType"),
                Shape::Scalar(Scalar::String),
                "The IP stack type of the cluster",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "subnet_ipv6_cidr_block",
                Wire::Key("subnetIpv6CidrBlock"),
                Shape::Scalar(Scalar::String),
                "The subnet's IPv6 CIDR block used by nodes and pods.",
            )
        },
        Field {
            zero: Zero::Omitted,
            change: Change::Refuse,
            removal: Removal::Keep,
            input_only: true,
            ..Field::new(
                "subnetwork_name",
                Wire::Key("subnetworkName"),
                Shape::Scalar(Scalar::String),
                "A custom subnetwork name to be used if `create_subnetwork` is true.",
            )
        },
        Field {
            zero: Zero::Unset,
            change: Change::Refuse,
            removal: Removal::Keep,
            ungenerated: true,
            deprecated: Some(
                "This field is deprecated due to the deprecation of 2VM TPU. The end of life date for 2VM TPU is 2025-04-25.",
            ),
            ..Field::new(
                "tpu_ipv4_cidr_block",
                Wire::Key("tpuIpv4CidrBlock"),
                Shape::Scalar(Scalar::Range),
                "The IP address range of the Cloud TPUs in this cluster.",
            )
        },
    ],
};
/// `container.IPEndpointsConfig`
pub static IP_ENDPOINTS_CONFIG: Block = Block {
    description: "IP endpoints configuration.",
    fields: &[
        Field {
            unset: Unset::Assigned,
            zero: Zero::Omitted,
            removal: Removal::Keep,
            ..Field::new(
                "enabled",
                Wire::Key("enabled"),
                Shape::Scalar(Scalar::Bool),
                "Controls whether to allow direct IP access.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "private_endpoint",
                Wire::Key("privateEndpoint"),
                Shape::Scalar(Scalar::String),
                "The internal IP address of this cluster's control plane.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "public_endpoint",
                Wire::Key("publicEndpoint"),
                Shape::Scalar(Scalar::String),
                "The external IP address of this cluster's control plane.",
            )
        },
    ],
};
/// `container.IdentityServiceConfig`
pub static IDENTITY_SERVICE_CONFIG: Block = Block {
    description: "IdentityServiceConfig is configuration for Identity Service which allows customers to use external identity providers with the K8S API",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "enabled",
                Wire::Key("enabled"),
                Shape::Scalar(Scalar::Bool),
                "Whether to enable the Identity Service component",
            )
        },
    ],
};
/// `container.InitScript`
pub static INIT_SCRIPT: Block = Block {
    description: "InitScript provide a simply bash script to be executed on the node.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "args",
                Wire::Key("args"),
                Shape::List(Scalar::String),
                "The optional arguments line to be passed to the init script.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            displaced_by: &["gcs_uri", "gcs_generation"],
            ..Field::new(
                "gcp_secret_manager_secret_uri",
                Wire::Key("gcpSecretManagerSecretUri"),
                Shape::Scalar(Scalar::String),
                "The resource name of the secret manager secret hosting the init script.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            displaced_by: &["gcp_secret_manager_secret_uri"],
            rules: &[
                Rule::Clash(
                    &Clash {
                        is: &[],
                        set: &["gcs_generation", "gcp_secret_manager_secret_uri"],
                        unset: &[],
                        why: "The API holds either this or gcp_secret_manager_secret_uri. Remove one of the two.",
                    },
                ),
            ],
            ..Field::new(
                "gcs_generation",
                Wire::Key("gcsGeneration"),
                Shape::Scalar(Scalar::Int64),
                "The generation of the init script stored in Gloud Storage.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            displaced_by: &["gcp_secret_manager_secret_uri"],
            rules: &[
                Rule::Clash(
                    &Clash {
                        is: &[],
                        set: &["gcs_uri", "gcp_secret_manager_secret_uri"],
                        unset: &[],
                        why: "The API holds either this or gcp_secret_manager_secret_uri. Remove one of the two.",
                    },
                ),
            ],
            ..Field::new(
                "gcs_uri",
                Wire::Key("gcsUri"),
                Shape::Scalar(Scalar::String),
                "The Cloud Storage URI for storing the init script.",
            )
        },
    ],
};
/// `container.K8sBetaAPIConfig`
pub static K8S_BETA_API_CONFIG: Block = Block {
    description: "K8sBetaAPIConfig , configuration for beta APIs",
    fields: &[
        Field {
            zero: Zero::Omitted,
            change: Change::ReplaceRemoval,
            removal: Removal::Clear,
            ..Field::new(
                "enabled_apis",
                Wire::Key("enabledApis"),
                Shape::Set(Scalar::String),
                "Enabled k8s beta APIs.",
            )
        },
    ],
};
/// `container.KernelCommandlineOverrides`
pub static KERNEL_COMMANDLINE_OVERRIDES: Block = Block {
    description: "Definition of possible additional kernel command line arguments to be configured to the kernel.",
    fields: &[
        Field {
            zero: Zero::Unset,
            removal: Removal::ClearConfigured,
            rules: &[Rule::OneOf(&["INIT_ON_ALLOC_UNSPECIFIED", "INIT_ON_ALLOC_OFF"])],
            ..Field::new(
                "init_on_alloc",
                Wire::Key("initOnAlloc"),
                Shape::Scalar(Scalar::String),
                "Defines the change of init_on_alloc.",
            )
        },
        Field {
            zero: Zero::Unset,
            removal: Removal::ClearConfigured,
            rules: &[
                Rule::OneOf(
                    &["SPEC_RSTACK_OVERFLOW_UNSPECIFIED", "SPEC_RSTACK_OVERFLOW_OFF"],
                ),
            ],
            ..Field::new(
                "spec_rstack_overflow",
                Wire::Key("specRstackOverflow"),
                Shape::Scalar(Scalar::String),
                "Defines the change of spec_rstack_overflow.",
            )
        },
    ],
};
/// `container.KernelOverrides`
pub static KERNEL_OVERRIDES: Block = Block {
    description: "Parameters that can be configured on the kernel.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "kernel_commandline_overrides",
                Wire::Key("kernelCommandlineOverrides"),
                Shape::Nested(Nested::new(&KERNEL_COMMANDLINE_OVERRIDES, Nesting::One)),
                "Allow setting for optional kernel command line arguments overrides.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "lru_gen",
                Wire::Key("lruGen"),
                Shape::Nested(Nested::new(&LRU_GEN, Nesting::One)),
                "lrugen (Multi-Gen LRU) options",
            )
        },
    ],
};
/// `container.KubeletCertInfo`
pub static KUBELET_CERT_INFO: Block = Block {
    description: "Contains expiry information about the kubelet certificate.",
    fields: &[
        Field {
            usage: Usage::Output,
            zero: Zero::Unset,
            ..Field::new(
                "non_tpm_bootstrap_cert_expire_time",
                Wire::Key("nonTpmBootstrapCertExpireTime"),
                Shape::Scalar(Scalar::Timestamp),
                "Output only.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Unset,
            ..Field::new(
                "tpm_bootstrap_cert_expire_time",
                Wire::Key("tpmBootstrapCertExpireTime"),
                Shape::Scalar(Scalar::Timestamp),
                "Output only.",
            )
        },
    ],
};
/// `container.KubernetesDashboard`
pub static KUBERNETES_DASHBOARD: Block = Block {
    description: "Configuration for the Kubernetes Dashboard.",
    fields: &[
        Field {
            unset: Unset::Sends,
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            default: Some(Literal::Bool(true)),
            omitted_as: Some(Literal::Bool(false)),
            ..Field::new(
                "disabled",
                Wire::Key("disabled"),
                Shape::Scalar(Scalar::Bool),
                "Whether the Kubernetes Dashboard is enabled for this cluster.",
            )
        },
    ],
};
/// `container.LRUGen`
pub static LRU_GEN: Block = Block {
    description: "lrugen (Multi-Gen LRU) options See https://docs.kernel.org/admin-guide/mm/multigen_lru.html",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "enabled",
                Wire::Key("enabled"),
                Shape::Scalar(Scalar::Bool),
                "Enable lrugen.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "min_ttl_ms",
                Wire::Key("minTtlMs"),
                Shape::Scalar(Scalar::Integer),
                "Users can write N to min_ttl_ms to prevent the working set of N milliseconds from getting evicted.",
            )
        },
    ],
};
/// `container.LinuxNodeConfig`
pub static LINUX_NODE_CONFIG: Block = Block {
    description: "Parameters that can be configured on Linux nodes.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "accurate_time_config",
                Wire::Key("accurateTimeConfig"),
                Shape::Nested(Nested::new(&ACCURATE_TIME_CONFIG, Nesting::One)),
                "The accurate time configuration for the node pool.",
            )
        },
        Field {
            removal: Removal::ClearConfigured,
            ..Field::new(
                "additional_etc_hosts",
                Wire::Key("additionalEtcHosts"),
                Shape::Nested(Nested::new(&ETC_HOSTS_ENTRY, Nesting::List)),
                "Additional entries to be added to /etc/hosts.",
            )
        },
        Field {
            removal: Removal::ClearConfigured,
            ..Field::new(
                "additional_etc_resolv_conf",
                Wire::Key("additionalEtcResolvConf"),
                Shape::Nested(Nested::new(&RESOLVED_CONF_ENTRY, Nesting::List)),
                "Additional entries to be added to /etc/resolv.conf.",
            )
        },
        Field {
            removal: Removal::ClearConfigured,
            ..Field::new(
                "additional_etc_systemd_resolved_conf",
                Wire::Key("additionalEtcSystemdResolvedConf"),
                Shape::Nested(Nested::new(&RESOLVED_CONF_ENTRY, Nesting::List)),
                "Additional entries to be added to /etc/systemd/resolved.conf.",
            )
        },
        Field {
            unset: Unset::Computed,
            zero: Zero::Unset,
            removal: Removal::ClearConfigured,
            rules: &[
                Rule::OneOf(
                    &["CGROUP_MODE_UNSPECIFIED", "CGROUP_MODE_V1", "CGROUP_MODE_V2"],
                ),
            ],
            ..Field::new(
                "cgroup_mode",
                Wire::Key("cgroupMode"),
                Shape::Scalar(Scalar::String),
                "cgroup_mode specifies the cgroup mode to be used on the node.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "custom_node_init",
                Wire::Key("customNodeInit"),
                Shape::Nested(Nested::new(&CUSTOM_NODE_INIT, Nesting::One)),
                "Allow users to run arbitrary bash script or container on the node.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "disk_io_scheduler",
                Wire::Key("diskIoScheduler"),
                Shape::Nested(Nested::new(&DISK_IO_SCHEDULER, Nesting::One)),
                "Controls the configuration for the disk IO scheduler.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "hugepages_config",
                Wire::Key("hugepages"),
                Shape::Nested(Nested::new(&HUGEPAGES_CONFIG, Nesting::One)),
                "Amounts for 2M and 1G hugepages",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "kernel_overrides",
                Wire::Key("kernelOverrides"),
                Shape::Nested(Nested::new(&KERNEL_OVERRIDES, Nesting::One)),
                "Defines the kernel overrides to be applied to the nodes.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearInBlock,
            ..Field::new(
                "node_kernel_module_loading",
                Wire::Key("nodeKernelModuleLoading"),
                Shape::Nested(Nested::new(&NODE_KERNEL_MODULE_LOADING, Nesting::One)),
                "Configuration for kernel module loading on nodes.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "node_vfio_config",
                Wire::Key("nodeVfioConfig"),
                Shape::Nested(Nested::new(&NODE_VFIO_CONFIG, Nesting::One)),
                "Contains VFIO-related configurations for this node.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "swap_config",
                Wire::Key("swapConfig"),
                Shape::Nested(Nested::new(&SWAP_CONFIG, Nesting::One)),
                "Enables and configures swap space on nodes.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            rules: &[
                Rule::KnownKeys(
                    &[
                        "net.core.busy_poll",
                        "net.core.busy_read",
                        "net.core.netdev_max_backlog",
                        "net.core.rmem_max",
                        "net.core.rmem_default",
                        "net.core.wmem_default",
                        "net.core.wmem_max",
                        "net.core.optmem_max",
                        "net.core.somaxconn",
                        "net.ipv4.neigh.default.gc_thresh1",
                        "net.ipv4.neigh.default.gc_thresh2",
                        "net.ipv4.neigh.default.gc_thresh3",
                        "net.ipv4.tcp_rmem",
                        "net.ipv4.tcp_wmem",
                        "net.ipv4.tcp_tw_reuse",
                        "net.ipv4.tcp_mtu_probing",
                        "net.ipv4.tcp_max_orphans",
                        "net.ipv4.tcp_max_tw_buckets",
                        "net.ipv4.tcp_syn_retries",
                        "net.ipv4.tcp_ecn",
                        "net.ipv4.tcp_congestion_control",
                        "net.netfilter.nf_conntrack_max",
                        "net.netfilter.nf_conntrack_buckets",
                        "net.netfilter.nf_conntrack_tcp_timeout_close_wait",
                        "net.netfilter.nf_conntrack_tcp_timeout_time_wait",
                        "net.netfilter.nf_conntrack_tcp_timeout_established",
                        "net.netfilter.nf_conntrack_acct",
                        "kernel.keys.maxkeys",
                        "kernel.keys.maxbytes",
                        "kernel.shmmni",
                        "kernel.shmmax",
                        "kernel.shmall",
                        "kernel.core_pattern",
                        "kernel.perf_event_paranoid",
                        "kernel.sched_rt_runtime_us",
                        "kernel.softlockup_panic",
                        "kernel.yama.ptrace_scope",
                        "kernel.kptr_restrict",
                        "kernel.dmesg_restrict",
                        "kernel.sysrq",
                        "fs.aio-max-nr",
                        "fs.file-max",
                        "fs.inotify.max_user_instances",
                        "fs.inotify.max_user_watches",
                        "fs.nr_open",
                        "vm.dirty_background_ratio",
                        "vm.dirty_background_bytes",
                        "vm.dirty_expire_centisecs",
                        "vm.dirty_ratio",
                        "vm.dirty_bytes",
                        "vm.dirty_writeback_centisecs",
                        "vm.max_map_count",
                        "vm.overcommit_memory",
                        "vm.overcommit_ratio",
                        "vm.vfs_cache_pressure",
                        "vm.swappiness",
                        "vm.watermark_scale_factor",
                        "vm.min_free_kbytes",
                    ],
                ),
            ],
            ..Field::new(
                "sysctls",
                Wire::Key("sysctls"),
                Shape::Map(Scalar::Words),
                "The Linux kernel parameters to be applied to the nodes and all pods running on the nodes.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "time_zone",
                Wire::Key("timeZone"),
                Shape::Scalar(Scalar::String),
                "Configures the timezone of the node.",
            )
        },
        Field {
            zero: Zero::Unset,
            removal: Removal::Clear,
            rules: &[
                Rule::OneOf(
                    &[
                        "TRANSPARENT_HUGEPAGE_DEFRAG_UNSPECIFIED",
                        "TRANSPARENT_HUGEPAGE_DEFRAG_ALWAYS",
                        "TRANSPARENT_HUGEPAGE_DEFRAG_DEFER",
                        "TRANSPARENT_HUGEPAGE_DEFRAG_DEFER_WITH_MADVISE",
                        "TRANSPARENT_HUGEPAGE_DEFRAG_MADVISE",
                        "TRANSPARENT_HUGEPAGE_DEFRAG_NEVER",
                    ],
                ),
            ],
            ..Field::new(
                "transparent_hugepage_defrag",
                Wire::Key("transparentHugepageDefrag"),
                Shape::Scalar(Scalar::String),
                "Defines the transparent hugepage defrag configuration on the node.",
            )
        },
        Field {
            unset: Unset::Computed,
            zero: Zero::Unset,
            removal: Removal::ClearConfigured,
            rules: &[
                Rule::OneOf(
                    &[
                        "TRANSPARENT_HUGEPAGE_ENABLED_UNSPECIFIED",
                        "TRANSPARENT_HUGEPAGE_ENABLED_ALWAYS",
                        "TRANSPARENT_HUGEPAGE_ENABLED_MADVISE",
                        "TRANSPARENT_HUGEPAGE_ENABLED_NEVER",
                    ],
                ),
            ],
            ..Field::new(
                "transparent_hugepage_enabled",
                Wire::Key("transparentHugepageEnabled"),
                Shape::Scalar(Scalar::String),
                "Transparent hugepage support for anonymous memory can be entirely disabled (mostly for debugging purposes) or only enabled inside MADV_HUGEPAGE regions (to avoid the risk of consuming more memory resources) or enabled system wide.",
            )
        },
    ],
};
/// `container.LinuxNodeConfig/auto`
pub static LINUX_NODE_CONFIG__AUTO: Block = Block {
    description: "Parameters that can be configured on Linux nodes.",
    fields: &[
        Field {
            unset: Unset::Computed,
            zero: Zero::Unset,
            removal: Removal::ClearConfigured,
            rules: &[
                Rule::OneOf(
                    &["CGROUP_MODE_UNSPECIFIED", "CGROUP_MODE_V1", "CGROUP_MODE_V2"],
                ),
            ],
            ..Field::new(
                "cgroup_mode",
                Wire::Key("cgroupMode"),
                Shape::Scalar(Scalar::String),
                "cgroup_mode specifies the cgroup mode to be used on the node.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearInBlock,
            ..Field::new(
                "node_kernel_module_loading",
                Wire::Key("nodeKernelModuleLoading"),
                Shape::Nested(Nested::new(&NODE_KERNEL_MODULE_LOADING, Nesting::One)),
                "Configuration for kernel module loading on nodes.",
            )
        },
    ],
};
/// `container.LocalNvmeSsdBlockConfig`
pub static LOCAL_NVME_SSD_BLOCK_CONFIG: Block = Block {
    description: "LocalNvmeSsdBlockConfig contains configuration for using raw-block local NVMe SSDs",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            rules: &[
                Rule::Range {
                    min: 0,
                    max: i64::MAX,
                },
            ],
            ..Field::new(
                "local_ssd_count",
                Wire::Key("localSsdCount"),
                Shape::Scalar(Scalar::Integer),
                "Number of local NVMe SSDs to use.",
            )
        },
    ],
};
/// `container.LoggingConfig`
pub static LOGGING_CONFIG: Block = Block {
    description: "LoggingConfig is cluster logging configuration.",
    fields: &[
        Field {
            unset: Unset::Assigned,
            zero: Zero::Omitted,
            removal: Removal::Keep,
            within: &["componentConfig"],
            rules: &[
                Rule::OneOf(
                    &[
                        "COMPONENT_UNSPECIFIED",
                        "SYSTEM_COMPONENTS",
                        "WORKLOADS",
                        "APISERVER",
                        "SCHEDULER",
                        "CONTROLLER_MANAGER",
                        "KCP_SSHD",
                        "KCP_CONNECTION",
                        "KCP_HPA",
                        "KCP_VPA",
                    ],
                ),
            ],
            ..Field::new(
                "enable_components",
                Wire::Key("enableComponents"),
                Shape::List(Scalar::Member),
                "Select components to collect logs.",
            )
        },
    ],
};
/// `container.LustreCsiDriverConfig`
pub static LUSTRE_CSI_DRIVER_CONFIG: Block = Block {
    description: "Configuration for the Lustre CSI driver.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "disable_multi_nic",
                Wire::Key("disableMultiNic"),
                Shape::Scalar(Scalar::Bool),
                "When set to true, this disables multi-NIC support for the Lustre CSI driver.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            deprecated: Some(
                "Deprecated: This flag is no longer required as of GKE node version 1.33.2-gke.4655000, unless you are connecting to a Lustre instance that has the `gke-support-enabled` flag.",
            ),
            ..Field::new(
                "enable_legacy_lustre_port",
                Wire::Key("enableLegacyLustrePort"),
                Shape::Scalar(Scalar::Bool),
                "If set to true, the Lustre CSI driver will install Lustre kernel modules using port 6988.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "enabled",
                Wire::Key("enabled"),
                Shape::Scalar(Scalar::Bool),
                "Whether the Lustre CSI driver is enabled for this cluster.",
            )
        },
    ],
};
/// `container.MaintenanceExclusionOptions`
pub static MAINTENANCE_EXCLUSION_OPTIONS: Block = Block {
    description: "Represents the Maintenance exclusion option.",
    fields: &[
        Field {
            zero: Zero::Unset,
            removal: Removal::Clear,
            rules: &[
                Rule::OneOf(&["END_TIME_BEHAVIOR_UNSPECIFIED", "UNTIL_END_OF_SUPPORT"]),
            ],
            ..Field::new(
                "end_time_behavior",
                Wire::Key("endTimeBehavior"),
                Shape::Scalar(Scalar::String),
                "EndTimeBehavior specifies the behavior of the exclusion end time.",
            )
        },
        Field {
            zero: Zero::Unset,
            removal: Removal::Clear,
            omitted_as: Some(Literal::String("NO_UPGRADES")),
            rules: &[
                Rule::OneOf(
                    &["NO_UPGRADES", "NO_MINOR_UPGRADES", "NO_MINOR_OR_NODE_UPGRADES"],
                ),
            ],
            ..Field::new(
                "scope",
                Wire::Key("scope"),
                Shape::Scalar(Scalar::String),
                "Scope specifies the upgrade scope which upgrades are blocked by the exclusion.",
            )
        },
    ],
};
/// `container.MaintenancePolicy`
pub static MAINTENANCE_POLICY: Block = Block {
    description: "MaintenancePolicy defines the maintenance policy to be used for the cluster.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            displaced_by: &["recurring_maintenance_window", "recurring_window"],
            within: &["window"],
            ..Field::new(
                "daily_maintenance_window",
                Wire::Key("dailyMaintenanceWindow"),
                Shape::Nested(Nested::new(&DAILY_MAINTENANCE_WINDOW, Nesting::One)),
                "DailyMaintenanceWindow specifies a daily maintenance operation window.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            seen_beside: &["daily_maintenance_window", "recurring_window"],
            ..Field::new(
                "disruption_budget",
                Wire::Key("disruptionBudget"),
                Shape::Nested(Nested::new(&DISRUPTION_BUDGET, Nesting::One)),
                "The upgrade disruption budget for the cluster control plane.",
            )
        },
        Field {
            removal: Removal::Clear,
            seen_beside: &[
                "daily_maintenance_window",
                "recurring_maintenance_window",
                "recurring_window",
            ],
            within: &["window"],
            ..Field::new(
                "maintenance_exclusion",
                Wire::Keyed("maintenanceExclusions"),
                Shape::Nested(Nested {
                    keys: &["exclusion_name"],
                    ..Nested::new(&TIME_WINDOW, Nesting::Set)
                }),
                "Exceptions to maintenance window.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            displaced_by: &["daily_maintenance_window", "recurring_window"],
            within: &["window"],
            rules: &[
                Rule::Clash(
                    &Clash {
                        is: &[],
                        set: &[
                            "recurring_maintenance_window",
                            "daily_maintenance_window",
                        ],
                        unset: &[],
                        why: "The API holds either this or daily_maintenance_window. Remove one of the two.",
                    },
                ),
            ],
            ..Field::new(
                "recurring_maintenance_window",
                Wire::Key("recurringMaintenanceWindow"),
                Shape::Nested(Nested::new(&RECURRING_MAINTENANCE_WINDOW, Nesting::One)),
                "RecurringMaintenanceWindow specifies some number of recurring time periods for maintenance to occur.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            displaced_by: &["daily_maintenance_window", "recurring_maintenance_window"],
            within: &["window"],
            rules: &[
                Rule::Clash(
                    &Clash {
                        is: &[],
                        set: &["recurring_window", "daily_maintenance_window"],
                        unset: &[],
                        why: "The API holds either this or daily_maintenance_window. Remove one of the two.",
                    },
                ),
                Rule::Clash(
                    &Clash {
                        is: &[],
                        set: &["recurring_window", "recurring_maintenance_window"],
                        unset: &[],
                        why: "The API holds either this or recurring_maintenance_window. Remove one of the two.",
                    },
                ),
            ],
            ..Field::new(
                "recurring_window",
                Wire::Key("recurringWindow"),
                Shape::Nested(Nested::new(&RECURRING_TIME_WINDOW, Nesting::One)),
                "RecurringWindow specifies some number of recurring time periods for maintenance to occur.",
            )
        },
    ],
};
/// `container.ManagedMachineLearningDiagnosticsConfig`
pub static MANAGED_MACHINE_LEARNING_DIAGNOSTICS_CONFIG: Block = Block {
    description: "ManagedMachineLearningDiagnosticsConfig is the configuration for the GKE Managed Machine Learning Diagnostics pipeline.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "enabled",
                Wire::Key("enabled"),
                Shape::Scalar(Scalar::Bool),
                "Enable/Disable Managed Machine Learning Diagnostics.",
            )
        },
    ],
};
/// `container.ManagedOpenTelemetryConfig`
pub static MANAGED_OPEN_TELEMETRY_CONFIG: Block = Block {
    description: "ManagedOpenTelemetryConfig is the configuration for the GKE Managed OpenTelemetry pipeline.",
    fields: &[
        Field {
            zero: Zero::Unset,
            removal: Removal::ClearConfigured,
            rules: &[
                Rule::OneOf(
                    &[
                        "SCOPE_UNSPECIFIED",
                        "NONE",
                        "COLLECTION_AND_INSTRUMENTATION_COMPONENTS",
                    ],
                ),
            ],
            ..Field::new(
                "scope",
                Wire::Key("scope"),
                Shape::Scalar(Scalar::String),
                "Scope of the Managed OpenTelemetry pipeline.",
            )
        },
    ],
};
/// `container.ManagedPrometheusConfig`
pub static MANAGED_PROMETHEUS_CONFIG: Block = Block {
    description: "ManagedPrometheusConfig defines the configuration for Google Cloud Managed Service for Prometheus.",
    fields: &[
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "auto_monitoring_config",
                Wire::Key("autoMonitoringConfig"),
                Shape::Nested(Nested::new(&AUTO_MONITORING_CONFIG, Nesting::One)),
                "GKE Workload Auto-Monitoring Configuration.",
            )
        },
        Field {
            unset: Unset::Sends,
            zero: Zero::Omitted,
            removal: Removal::Clear,
            default: Some(Literal::Bool(true)),
            omitted_as: Some(Literal::Bool(false)),
            ..Field::new(
                "enabled",
                Wire::Key("enabled"),
                Shape::Scalar(Scalar::Bool),
                "Enable Managed Collection.",
            )
        },
    ],
};
/// `container.MasterAuth`
pub static MASTER_AUTH: Block = Block {
    description: "The authentication information for accessing the master endpoint.",
    fields: &[
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "client_certificate",
                Wire::Key("clientCertificate"),
                Shape::Scalar(Scalar::String),
                "Base64-encoded public certificate used by clients to authenticate to the cluster endpoint.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            change: Change::Replace,
            removal: Removal::Keep,
            ..Field::new(
                "client_certificate_config",
                Wire::Key("clientCertificateConfig"),
                Shape::Nested(Nested::new(&CLIENT_CERTIFICATE_CONFIG, Nesting::One)),
                "Configuration for client certificate authentication on the cluster.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            sensitive: true,
            ..Field::new(
                "client_key",
                Wire::Key("clientKey"),
                Shape::Scalar(Scalar::String),
                "Base64-encoded private key used by clients to authenticate to the cluster endpoint.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "cluster_ca_certificate",
                Wire::Key("clusterCaCertificate"),
                Shape::Scalar(Scalar::String),
                "Base64-encoded public certificate that is the root of trust for the cluster.",
            )
        },
    ],
};
/// `container.MasterAuthorizedNetworksConfig`
pub static MASTER_AUTHORIZED_NETWORKS_CONFIG: Block = Block {
    description: "Configuration options for the master authorized networks feature.",
    fields: &[
        Field {
            removal: Removal::Clear,
            ..Field::new(
                "cidr_blocks",
                Wire::Key("cidrBlocks"),
                Shape::Nested(Nested::new(&CIDR_BLOCK, Nesting::Set)),
                "cidr_blocks define up to 50 external networks that could access Kubernetes master through HTTPS.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Omitted,
            removal: Removal::Keep,
            ..Field::new(
                "gcp_public_cidrs_access_enabled",
                Wire::Key("gcpPublicCidrsAccessEnabled"),
                Shape::Scalar(Scalar::Bool),
                "Whether master is accessible via Google Compute Engine Public IP addresses.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Omitted,
            removal: Removal::Keep,
            ..Field::new(
                "private_endpoint_enforcement_enabled",
                Wire::Key("privateEndpointEnforcementEnabled"),
                Shape::Scalar(Scalar::Bool),
                "Whether master authorized networks is enforced on private endpoint or not.",
            )
        },
    ],
};
/// `container.MemoryManager`
pub static MEMORY_MANAGER: Block = Block {
    description: "The option enables the Kubernetes NUMA-aware Memory Manager feature.",
    fields: &[
        Field {
            unset: Unset::Computed,
            zero: Zero::Unset,
            removal: Removal::ClearConfigured,
            rules: &[
                Rule::Pattern {
                    regex: "^(?i)(none|static)$",
                    expects: "None or Static",
                },
            ],
            ..Field::new(
                "policy",
                Wire::Key("policy"),
                Shape::Scalar(Scalar::String),
                "Controls the memory management policy on the Node.",
            )
        },
    ],
};
/// `container.MeshCertificates`
pub static MESH_CERTIFICATES: Block = Block {
    description: "Configuration for issuance of mTLS keys and certificates to Kubernetes pods.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "enable_certificates",
                Wire::Key("enableCertificates"),
                Shape::Scalar(Scalar::Bool),
                "enable_certificates controls issuance of workload mTLS certificates.",
            )
        },
    ],
};
/// `container.MonitoringConfig`
pub static MONITORING_CONFIG: Block = Block {
    description: "MonitoringConfig is cluster monitoring configuration.",
    fields: &[
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "advanced_datapath_observability_config",
                Wire::Key("advancedDatapathObservabilityConfig"),
                Shape::Nested(
                    Nested::new(&ADVANCED_DATAPATH_OBSERVABILITY_CONFIG, Nesting::One),
                ),
                "Configuration of Advanced Datapath Observability features.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Omitted,
            removal: Removal::Keep,
            within: &["componentConfig"],
            rules: &[
                Rule::OneOf(
                    &[
                        "COMPONENT_UNSPECIFIED",
                        "SYSTEM_COMPONENTS",
                        "APISERVER",
                        "SCHEDULER",
                        "CONTROLLER_MANAGER",
                        "STORAGE",
                        "HPA",
                        "POD",
                        "DAEMONSET",
                        "DEPLOYMENT",
                        "STATEFULSET",
                        "CADVISOR",
                        "KUBELET",
                        "DCGM",
                        "JOBSET",
                    ],
                ),
            ],
            ..Field::new(
                "enable_components",
                Wire::Key("enableComponents"),
                Shape::List(Scalar::Member),
                "Select components to collect metrics.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "managed_prometheus",
                Wire::Key("managedPrometheusConfig"),
                Shape::Nested(Nested::new(&MANAGED_PROMETHEUS_CONFIG, Nesting::One)),
                "Enable Google Cloud Managed Service for Prometheus in the cluster.",
            )
        },
    ],
};
/// `container.NetworkPerformanceConfig`
pub static NETWORK_PERFORMANCE_CONFIG: Block = Block {
    description: "Configuration of all network bandwidth tiers",
    fields: &[
        Field {
            zero: Zero::Unset,
            removal: Removal::Clear,
            rules: &[Rule::OneOf(&["TIER_UNSPECIFIED", "TIER_1"])],
            ..Field::new(
                "total_egress_bandwidth_tier",
                Wire::Key("totalEgressBandwidthTier"),
                Shape::Scalar(Scalar::String),
                "Specifies the total network bandwidth tier for the NodePool.",
            )
        },
    ],
};
/// `container.NetworkPolicy`
pub static NETWORK_POLICY: Block = Block {
    description: "Configuration options for the NetworkPolicy feature. https://kubernetes.io/docs/concepts/services-networking/networkpolicies/",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "enabled",
                Wire::Key("enabled"),
                Shape::Scalar(Scalar::Bool),
                "Whether network policy is enabled on the cluster.",
            )
        },
        Field {
            zero: Zero::Unset,
            removal: Removal::ClearConfigured,
            rules: &[Rule::OneOf(&["PROVIDER_UNSPECIFIED", "CALICO"])],
            ..Field::new(
                "provider",
                Wire::Key("provider"),
                Shape::Scalar(Scalar::String),
                "The selected network policy provider.",
            )
        },
    ],
};
/// `container.NetworkPolicyConfig`
pub static NETWORK_POLICY_CONFIG: Block = Block {
    description: "Configuration for NetworkPolicy.",
    fields: &[
        Field {
            unset: Unset::Sends,
            zero: Zero::Omitted,
            removal: Removal::Clear,
            default: Some(Literal::Bool(true)),
            omitted_as: Some(Literal::Bool(false)),
            ..Field::new(
                "disabled",
                Wire::Key("disabled"),
                Shape::Scalar(Scalar::Bool),
                "Whether NetworkPolicy is enabled for this cluster.",
            )
        },
    ],
};
/// `container.NetworkTags`
pub static NETWORK_TAGS: Block = Block {
    description: "Collection of Compute Engine network tags that can be applied to a node's underlying VM instance.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "tags",
                Wire::Key("tags"),
                Shape::List(Scalar::Member),
                "List of network tags.",
            )
        },
    ],
};
/// `container.NetworkTierConfig`
pub static NETWORK_TIER_CONFIG: Block = Block {
    description: "NetworkTierConfig contains network tier information.",
    fields: &[
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            removal: Removal::Keep,
            rules: &[
                Rule::OneOf(
                    &[
                        "NETWORK_TIER_UNSPECIFIED",
                        "NETWORK_TIER_DEFAULT",
                        "NETWORK_TIER_PREMIUM",
                        "NETWORK_TIER_STANDARD",
                    ],
                ),
            ],
            ..Field::new(
                "network_tier",
                Wire::Key("networkTier"),
                Shape::Scalar(Scalar::String),
                "Network tier configuration.",
            )
        },
    ],
};
/// `container.NodeAffinity`
pub static NODE_AFFINITY: Block = Block {
    description: "Specifies the NodeAffinity key, values, and affinity operator according to [shared sole tenant node group affinities](https://cloud.google.com/compute/docs/nodes/sole-tenant-nodes#node_affinity_and_anti-affinity).",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            rules: &[Rule::Needed],
            ..Field::new(
                "key",
                Wire::Key("key"),
                Shape::Scalar(Scalar::String),
                "Key for NodeAffinity.",
            )
        },
        Field {
            zero: Zero::Unset,
            removal: Removal::Clear,
            rules: &[
                Rule::OneOf(&["OPERATOR_UNSPECIFIED", "IN", "NOT_IN"]),
                Rule::Needed,
            ],
            ..Field::new(
                "operator",
                Wire::Key("operator"),
                Shape::Scalar(Scalar::String),
                "Operator for NodeAffinity.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            rules: &[Rule::Needed],
            ..Field::new(
                "values",
                Wire::Key("values"),
                Shape::List(Scalar::String),
                "Values for NodeAffinity.",
            )
        },
    ],
};
/// `container.NodeConfig`
pub static NODE_CONFIG: Block = Block {
    description: "Parameters that describe the nodes in a cluster.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            change: Change::ReplaceMembers,
            removal: Removal::Clear,
            ..Field::new(
                "advanced_machine_features",
                Wire::Key("advancedMachineFeatures"),
                Shape::Nested(Nested::new(&ADVANCED_MACHINE_FEATURES, Nesting::One)),
                "Advanced features for the Compute Engine VM.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            disruptive: true,
            ungenerated: true,
            ..Field::new(
                "boot_disk",
                Wire::Key("bootDisk"),
                Shape::Nested(Nested::new(&BOOT_DISK, Nesting::One)),
                "The boot disk configuration for the node pool.",
            )
        },
        Field {
            zero: Zero::Omitted,
            change: Change::Replace,
            removal: Removal::Clear,
            ..Field::new(
                "boot_disk_kms_key",
                Wire::Key("bootDiskKmsKey"),
                Shape::Scalar(Scalar::String),
                " The Customer Managed Encryption Key used to encrypt the boot disk attached to each node in the node pool.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::Keep,
            disruptive: true,
            ..Field::new(
                "confidential_nodes",
                Wire::Key("confidentialNodes"),
                Shape::Nested(Nested::new(&CONFIDENTIAL_NODES, Nesting::One)),
                "Confidential nodes config.",
            )
        },
        Field {
            zero: Zero::Unset,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "consolidation_delay",
                Wire::Key("consolidationDelay"),
                Shape::Scalar(Scalar::Duration),
                "Consolidation delay defines duration after which the Cluster Autoscaler can scale down underutilized nodes.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            disruptive: true,
            ..Field::new(
                "containerd_config",
                Wire::Key("containerdConfig"),
                Shape::Nested(Nested::new(&CONTAINERD_CONFIG, Nesting::One)),
                "Parameters for containerd customization.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            removal: Removal::Keep,
            disruptive: true,
            rules: &[
                Rule::Range {
                    min: 10,
                    max: i64::MAX,
                },
            ],
            ..Field::new(
                "disk_size_gb",
                Wire::Key("diskSizeGb"),
                Shape::Scalar(Scalar::Integer),
                "Size of the disk attached to each node, specified in GB.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            removal: Removal::Keep,
            disruptive: true,
            ..Field::new(
                "disk_type",
                Wire::Key("diskType"),
                Shape::Scalar(Scalar::String),
                "Type of the disk attached to each node (e.g. 'pd-standard', 'pd-ssd' or 'pd-balanced') If unspecified, the default disk type is 'pd-standard'",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Unset,
            rules: &[
                Rule::OneOf(
                    &[
                        "EFFECTIVE_CGROUP_MODE_UNSPECIFIED",
                        "EFFECTIVE_CGROUP_MODE_V1",
                        "EFFECTIVE_CGROUP_MODE_V2",
                    ],
                ),
            ],
            ..Field::new(
                "effective_cgroup_mode",
                Wire::Key("effectiveCgroupMode"),
                Shape::Scalar(Scalar::String),
                "effective_cgroup_mode is the cgroup mode actually used by the node pool.",
            )
        },
        Field {
            usage: Usage::Output,
            volatile: true,
            ..Field::new(
                "effective_taints",
                Wire::Key("effective_taints"),
                Shape::Nested(Nested::new(&NODE_TAINT, Nesting::List)),
                "All the nodes' taints, GKE's own included.",
            )
        },
        Field {
            zero: Zero::Omitted,
            change: Change::Replace,
            removal: Removal::Clear,
            ..Field::new(
                "enable_confidential_storage",
                Wire::Key("enableConfidentialStorage"),
                Shape::Scalar(Scalar::Bool),
                "Reserved for future use.",
            )
        },
        Field {
            zero: Zero::Omitted,
            change: Change::Replace,
            removal: Removal::Clear,
            ..Field::new(
                "ephemeral_storage_local_ssd_config",
                Wire::Key("ephemeralStorageLocalSsdConfig"),
                Shape::Nested(
                    Nested::new(&EPHEMERAL_STORAGE_LOCAL_SSD_CONFIG, Nesting::One),
                ),
                "Parameters for the node ephemeral storage using Local SSDs.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            disruptive: true,
            ..Field::new(
                "fast_socket",
                Wire::Key("fastSocket"),
                Shape::Nested(Nested::new(&FAST_SOCKET, Nesting::One)),
                "Enable or disable NCCL fast socket for the node pool.",
            )
        },
        Field {
            zero: Zero::Omitted,
            change: Change::Refuse,
            removal: Removal::Clear,
            ..Field::new(
                "flex_start",
                Wire::Key("flexStart"),
                Shape::Scalar(Scalar::Bool),
                "Flex Start flag for enabling Flex Start VM.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            disruptive: true,
            ..Field::new(
                "gcfs_config",
                Wire::Key("gcfsConfig"),
                Shape::Nested(Nested::new(&GCFS_CONFIG, Nesting::One)),
                "Google Container File System (image streaming) configs.",
            )
        },
        Field {
            zero: Zero::Unset,
            change: Change::Refuse,
            removal: Removal::Keep,
            within: &["gpuDirectConfig"],
            rules: &[Rule::KnownValues(&["GPU_DIRECT_STRATEGY_UNSPECIFIED", "RDMA"])],
            ..Field::new(
                "gpudirect_strategy",
                Wire::Key("gpuDirectStrategy"),
                Shape::Scalar(Scalar::Caseless),
                "The type of GPU direct strategy to enable on the node pool.",
            )
        },
        Field {
            unset: Unset::Computed,
            change: Change::ReplaceMembers,
            removal: Removal::ClearConfigured,
            disruptive: true,
            way_off: Some(
                "To replace the pool with one that has no GPUs, write the block with `count = 0`.",
            ),
            ..Field::new(
                "guest_accelerator",
                Wire::Key("accelerators"),
                Shape::Nested(Nested {
                    keys: &["type"],
                    ..Nested::new(&ACCELERATOR_CONFIG, Nesting::List)
                }),
                "A list of hardware accelerators to be attached to each node.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            disruptive: true,
            ..Field::new(
                "gvnic",
                Wire::Key("gvnic"),
                Shape::Nested(Nested::new(&VIRTUAL_NIC, Nesting::One)),
                "Enable or disable gvnic in the node pool.",
            )
        },
        Field {
            removal: Removal::Clear,
            deprecated: Some("Only google-beta sends it."),
            ..Field::new(
                "host_maintenance_policy",
                Wire::Local,
                Shape::Nested(
                    Nested::new(
                        &super::api_local_container::HOST_MAINTENANCE_POLICY,
                        Nesting::One,
                    ),
                ),
                "Has no effect, because only the beta API has it.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            removal: Removal::Keep,
            disruptive: true,
            ungenerated: true,
            ..Field::new(
                "image_type",
                Wire::Key("imageType"),
                Shape::Scalar(Scalar::Caseless),
                "The image type to use for this node.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            disruptive: true,
            ..Field::new(
                "kubelet_config",
                Wire::Key("kubeletConfig"),
                Shape::Nested(Nested::new(&NODE_KUBELET_CONFIG, Nesting::One)),
                "Node kubelet configs.",
            )
        },
        Field {
            unset: Unset::Computed,
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            reserved_keys: &["sandbox.gke.io/"],
            ..Field::new(
                "labels",
                Wire::Key("labels"),
                Shape::Map(Scalar::String),
                "The Kubernetes labels (key/value pairs) to apply to each node.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            disruptive: true,
            ..Field::new(
                "linux_node_config",
                Wire::Key("linuxNodeConfig"),
                Shape::Nested(Nested::new(&LINUX_NODE_CONFIG, Nesting::One)),
                "Parameters that can be configured on Linux nodes.",
            )
        },
        Field {
            zero: Zero::Omitted,
            change: Change::Replace,
            removal: Removal::Clear,
            ..Field::new(
                "local_nvme_ssd_block_config",
                Wire::Key("localNvmeSsdBlockConfig"),
                Shape::Nested(Nested::new(&LOCAL_NVME_SSD_BLOCK_CONFIG, Nesting::One)),
                "Parameters for using raw-block Local NVMe SSDs.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Omitted,
            change: Change::Replace,
            removal: Removal::Keep,
            rules: &[
                Rule::Range {
                    min: 0,
                    max: i64::MAX,
                },
            ],
            ..Field::new(
                "local_ssd_count",
                Wire::Key("localSsdCount"),
                Shape::Scalar(Scalar::Integer),
                "The number of local SSD disks to be attached to the node.",
            )
        },
        Field {
            zero: Zero::Unset,
            change: Change::Replace,
            removal: Removal::Clear,
            rules: &[
                Rule::OneOf(
                    &[
                        "LOCAL_SSD_ENCRYPTION_MODE_UNSPECIFIED",
                        "STANDARD_ENCRYPTION",
                        "EPHEMERAL_KEY_ENCRYPTION",
                    ],
                ),
            ],
            ..Field::new(
                "local_ssd_encryption_mode",
                Wire::Key("localSsdEncryptionMode"),
                Shape::Scalar(Scalar::String),
                "Specifies which method should be used for encrypting the Local SSDs attached to the node.",
            )
        },
        Field {
            unset: Unset::Computed,
            zero: Zero::Unset,
            removal: Removal::ClearConfigured,
            disruptive: true,
            within: &["loggingConfig", "variantConfig"],
            rules: &[Rule::OneOf(&["VARIANT_UNSPECIFIED", "DEFAULT", "MAX_THROUGHPUT"])],
            ..Field::new(
                "logging_variant",
                Wire::Key("variant"),
                Shape::Scalar(Scalar::String),
                "Logging variant deployed on nodes.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            removal: Removal::Keep,
            disruptive: true,
            ..Field::new(
                "machine_type",
                Wire::Key("machineType"),
                Shape::Scalar(Scalar::String),
                "The name of a Google Compute Engine [machine type](https://cloud.google.com/compute/docs/machine-types) If unspecified, the default machine type is `e2-medium`.",
            )
        },
        Field {
            zero: Zero::Unset,
            change: Change::Refuse,
            removal: Removal::Clear,
            ..Field::new(
                "max_run_duration",
                Wire::Key("maxRunDuration"),
                Shape::Scalar(Scalar::Duration),
                "The maximum duration for the nodes to exist.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Omitted,
            change: Change::Replace,
            removal: Removal::Keep,
            reserved_keys: &["disable-legacy-endpoints"],
            ..Field::new(
                "metadata",
                Wire::Key("metadata"),
                Shape::Map(Scalar::String),
                "The metadata key/value pairs assigned to instances in the cluster.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            change: Change::Replace,
            removal: Removal::Keep,
            ..Field::new(
                "min_cpu_platform",
                Wire::Key("minCpuPlatform"),
                Shape::Scalar(Scalar::String),
                "Minimum CPU platform to be used by this instance.",
            )
        },
        Field {
            zero: Zero::Omitted,
            change: Change::Replace,
            removal: Removal::Clear,
            ..Field::new(
                "node_group",
                Wire::Key("nodeGroup"),
                Shape::Scalar(Scalar::String),
                "Setting this field will assign instances of this pool to run on the specified node group.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            disruptive: true,
            ungenerated: true,
            ..Field::new(
                "node_image_config",
                Wire::Key("nodeImageConfig"),
                Shape::Nested(Nested::new(&CUSTOM_IMAGE_CONFIG, Nesting::OneUnbounded)),
                "The node image configuration to use for this node pool.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            change: Change::Replace,
            removal: Removal::Keep,
            ..Field::new(
                "oauth_scopes",
                Wire::Key("oauthScopes"),
                Shape::Set(Scalar::Spelt(&super::SCOPE)),
                "The set of Google API scopes to be made available on all of the node VMs under the \"default\" service account.",
            )
        },
        Field {
            zero: Zero::Omitted,
            change: Change::Replace,
            removal: Removal::Clear,
            ..Field::new(
                "preemptible",
                Wire::Key("preemptible"),
                Shape::Scalar(Scalar::Bool),
                "Whether the nodes are created as preemptible VM instances.",
            )
        },
        Field {
            zero: Zero::Omitted,
            change: Change::Replace,
            removal: Removal::Clear,
            ..Field::new(
                "reservation_affinity",
                Wire::Key("reservationAffinity"),
                Shape::Nested(Nested::new(&RESERVATION_AFFINITY, Nesting::One)),
                "The optional reservation affinity.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            disruptive: true,
            reserved_keys: &["goog-gke"],
            ..Field::new(
                "resource_labels",
                Wire::Key("resourceLabels"),
                Shape::Map(Scalar::String),
                "The resource labels for the node pool to use to annotate any related Google Compute Engine resources.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearInBlock,
            within: &["resourceManagerTags"],
            ..Field::new(
                "resource_manager_tags",
                Wire::Key("tags"),
                Shape::Map(Scalar::String),
                "TagKeyValue must be in one of the following formats ([KEY]=[VALUE]) 1. `tagKeys/{tag_key_id}=tagValues/{tag_value_id}` 2. `{org_id}/{tag_key_name}={tag_value_name}` 3. `{project_id}/{tag_key_name}={tag_value_name}`",
            )
        },
        Field {
            zero: Zero::Omitted,
            change: Change::Replace,
            removal: Removal::Clear,
            ..Field::new(
                "sandbox_config",
                Wire::Key("sandboxConfig"),
                Shape::Nested(Nested::new(&SANDBOX_CONFIG, Nesting::One)),
                "Sandbox configuration for this node.",
            )
        },
        Field {
            zero: Zero::Omitted,
            change: Change::Refuse,
            removal: Removal::Keep,
            ..Field::new(
                "secondary_boot_disk_update_strategy",
                Wire::Key("secondaryBootDiskUpdateStrategy"),
                Shape::Nested(
                    Nested::new(&SECONDARY_BOOT_DISK_UPDATE_STRATEGY, Nesting::One),
                ),
                "Secondary boot disk update strategy.",
            )
        },
        Field {
            change: Change::Replace,
            removal: Removal::Clear,
            ..Field::new(
                "secondary_boot_disks",
                Wire::Key("secondaryBootDisks"),
                Shape::Nested(Nested::new(&SECONDARY_BOOT_DISK, Nesting::List)),
                "List of secondary boot disks attached to the nodes.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            change: Change::Replace,
            removal: Removal::Keep,
            ..Field::new(
                "service_account",
                Wire::Key("serviceAccount"),
                Shape::Scalar(Scalar::String),
                "The Google Cloud Platform Service Account to be used by the node VMs.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            change: Change::Replace,
            removal: Removal::Keep,
            ..Field::new(
                "shielded_instance_config",
                Wire::Key("shieldedInstanceConfig"),
                Shape::Nested(Nested::new(&SHIELDED_INSTANCE_CONFIG, Nesting::One)),
                "Shielded Instance options.",
            )
        },
        Field {
            zero: Zero::Omitted,
            change: Change::ReplaceMembers,
            removal: Removal::Clear,
            ..Field::new(
                "sole_tenant_config",
                Wire::Key("soleTenantConfig"),
                Shape::Nested(Nested::new(&SOLE_TENANT_CONFIG, Nesting::One)),
                "Parameters for node pools to be backed by shared sole tenant node groups.",
            )
        },
        Field {
            zero: Zero::Omitted,
            change: Change::Replace,
            removal: Removal::Clear,
            ..Field::new(
                "spot",
                Wire::Key("spot"),
                Shape::Scalar(Scalar::Bool),
                "Spot flag for enabling Spot VM, which is a rebrand of the existing preemptible flag.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            disruptive: true,
            ..Field::new(
                "storage_pools",
                Wire::Key("storagePools"),
                Shape::List(Scalar::Member),
                "List of Storage Pools where boot disks are provisioned.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearInBlock,
            ..Field::new(
                "tags",
                Wire::Key("tags"),
                Shape::List(Scalar::Member),
                "The list of instance tags applied to all nodes.",
            )
        },
        Field {
            removal: Removal::ClearInBlock,
            ..Field::new(
                "taint",
                Wire::Key("taints"),
                Shape::Nested(Nested {
                    keys: &["key", "effect"],
                    ..Nested::new(&NODE_TAINT, Nesting::List)
                }),
                "List of kubernetes taints to be applied to each node.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "taint_config",
                Wire::Key("taintConfig"),
                Shape::Nested(Nested::new(&TAINT_CONFIG, Nesting::One)),
                "The taint configuration for the node pool.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::Keep,
            disruptive: true,
            ..Field::new(
                "windows_node_config",
                Wire::Key("windowsNodeConfig"),
                Shape::Nested(Nested::new(&WINDOWS_NODE_CONFIG, Nesting::One)),
                "Parameters that can be configured on Windows nodes.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::Keep,
            disruptive: true,
            ..Field::new(
                "workload_metadata_config",
                Wire::Key("workloadMetadataConfig"),
                Shape::Nested(Nested::new(&WORKLOAD_METADATA_CONFIG, Nesting::One)),
                "The workload metadata configuration for this node.",
            )
        },
    ],
};
/// `container.NodeConfigDefaults`
pub static NODE_CONFIG_DEFAULTS: Block = Block {
    description: "Subset of NodeConfig message that has defaults.",
    fields: &[
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "containerd_config",
                Wire::Key("containerdConfig"),
                Shape::Nested(Nested::new(&CONTAINERD_CONFIG, Nesting::One)),
                "Parameters for containerd customization.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "gcfs_config",
                Wire::Key("gcfsConfig"),
                Shape::Nested(Nested::new(&GCFS_CONFIG, Nesting::One)),
                "GCFS (Google Container File System, also known as Riptide) options.",
            )
        },
        Field {
            unset: Unset::Computed,
            zero: Zero::Unset,
            removal: Removal::Keep,
            within: &["nodeKubeletConfig"],
            ..Field::new(
                "insecure_kubelet_readonly_port_enabled",
                Wire::Key("insecureKubeletReadonlyPortEnabled"),
                Shape::Scalar(Scalar::Flag),
                "Enable or disable Kubelet read only port.",
            )
        },
        Field {
            unset: Unset::Computed,
            zero: Zero::Unset,
            removal: Removal::ClearConfigured,
            within: &["loggingConfig", "variantConfig"],
            rules: &[Rule::OneOf(&["VARIANT_UNSPECIFIED", "DEFAULT", "MAX_THROUGHPUT"])],
            ..Field::new(
                "logging_variant",
                Wire::Key("variant"),
                Shape::Scalar(Scalar::String),
                "Logging variant deployed on nodes.",
            )
        },
    ],
};
/// `container.NodeCreationConfig`
pub static NODE_CREATION_CONFIG: Block = Block {
    description: "NodeCreationConfig defines the settings of node creation mode.",
    fields: &[
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            removal: Removal::Keep,
            rules: &[
                Rule::OneOf(&["MODE_UNSPECIFIED", "VIA_KUBELET", "VIA_CONTROL_PLANE"]),
            ],
            ..Field::new(
                "node_creation_mode",
                Wire::Key("nodeCreationMode"),
                Shape::Scalar(Scalar::String),
                "The mode of node creation.",
            )
        },
    ],
};
/// `container.NodeDrainConfig`
pub static NODE_DRAIN_CONFIG: Block = Block {
    description: "NodeDrainConfig contains the node drain related configurations for this node pool.",
    fields: &[
        Field {
            zero: Zero::Unset,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "grace_termination_duration",
                Wire::Key("graceTerminationDuration"),
                Shape::Scalar(Scalar::Duration),
                "The duration of the grace termination period for node drain.",
            )
        },
        Field {
            zero: Zero::Unset,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "pdb_timeout_duration",
                Wire::Key("pdbTimeoutDuration"),
                Shape::Scalar(Scalar::Duration),
                "The duration of the PDB timeout period for node drain.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "respect_pdb_during_node_pool_deletion",
                Wire::Key("respectPdbDuringNodePoolDeletion"),
                Shape::Scalar(Scalar::Bool),
                "Whether to respect PDB during node pool deletion.",
            )
        },
    ],
};
/// `container.NodeKernelModuleLoading`
pub static NODE_KERNEL_MODULE_LOADING: Block = Block {
    description: "Configuration for kernel module loading on nodes.",
    fields: &[
        Field {
            zero: Zero::Unset,
            removal: Removal::Clear,
            rules: &[
                Rule::OneOf(
                    &[
                        "POLICY_UNSPECIFIED",
                        "ENFORCE_SIGNED_MODULES",
                        "DO_NOT_ENFORCE_SIGNED_MODULES",
                    ],
                ),
            ],
            ..Field::new(
                "policy",
                Wire::Key("policy"),
                Shape::Scalar(Scalar::String),
                "Set the node module loading policy for nodes in the node pool.",
            )
        },
    ],
};
/// `container.NodeKubeletConfig`
pub static NODE_KUBELET_CONFIG: Block = Block {
    description: "Node kubelet configs.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "allowed_unsafe_sysctls",
                Wire::Key("allowedUnsafeSysctls"),
                Shape::List(Scalar::Member),
                "Defines a comma-separated allowlist of unsafe sysctls or sysctl patterns (ending in `*`).",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "container_log_max_files",
                Wire::Key("containerLogMaxFiles"),
                Shape::Scalar(Scalar::Integer),
                "Defines the maximum number of container log files that can be present for a container.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "container_log_max_size",
                Wire::Key("containerLogMaxSize"),
                Shape::Scalar(Scalar::String),
                "Defines the maximum size of the container log file before it is rotated.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "container_log_max_workers",
                Wire::Key("containerLogMaxWorkers"),
                Shape::Scalar(Scalar::Integer),
                "Defines the maximum number of concurrent workers to rotate container log files.",
            )
        },
        Field {
            zero: Zero::Unset,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "container_log_monitor_interval",
                Wire::Key("containerLogMonitorInterval"),
                Shape::Scalar(Scalar::Duration),
                "Specifies the interval at which the container logs are monitored for performing the log rotate operation.",
            )
        },
        Field {
            unset: Unset::Computed,
            removal: Removal::ClearConfigured,
            omitted_as: Some(Literal::Bool(true)),
            ..Field::new(
                "cpu_cfs_quota",
                Wire::Key("cpuCfsQuota"),
                Shape::Scalar(Scalar::Bool),
                "Enable CPU CFS quota enforcement for containers that specify CPU limits.",
            )
        },
        Field {
            zero: Zero::Unset,
            removal: Removal::Clear,
            ..Field::new(
                "cpu_cfs_quota_period",
                Wire::Key("cpuCfsQuotaPeriod"),
                Shape::Scalar(Scalar::Duration),
                "Set the CPU CFS quota period value 'cpu.cfs_period_us'.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            rules: &[
                Rule::Pattern {
                    regex: "^(none|static)?$",
                    expects: "none or static",
                },
            ],
            ..Field::new(
                "cpu_manager_policy",
                Wire::Key("cpuManagerPolicy"),
                Shape::Scalar(Scalar::String),
                "Control the CPU management policy on the node.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "crash_loop_back_off",
                Wire::Key("crashLoopBackOff"),
                Shape::Nested(Nested::new(&CRASH_LOOP_BACK_OFF_CONFIG, Nesting::One)),
                "Contains configuration options to modify node-level parameters for container restart behavior.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "eviction_max_pod_grace_period_seconds",
                Wire::Key("evictionMaxPodGracePeriodSeconds"),
                Shape::Scalar(Scalar::Integer),
                "eviction_max_pod_grace_period_seconds is the maximum allowed grace period (in seconds) to use when terminating pods in response to a soft eviction threshold being met.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "eviction_minimum_reclaim",
                Wire::Key("evictionMinimumReclaim"),
                Shape::Nested(Nested::new(&EVICTION_MINIMUM_RECLAIM, Nesting::One)),
                "eviction_minimum_reclaim is a map of signal names to quantities that defines minimum reclaims, which describe the minimum amount of a given resource the kubelet will reclaim when performing a pod eviction while that resource is under pressure.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "eviction_soft",
                Wire::Key("evictionSoft"),
                Shape::Nested(Nested::new(&EVICTION_SIGNALS, Nesting::One)),
                "eviction_soft is a map of signal names to quantities that defines soft eviction thresholds.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "eviction_soft_grace_period",
                Wire::Key("evictionSoftGracePeriod"),
                Shape::Nested(Nested::new(&EVICTION_GRACE_PERIOD, Nesting::One)),
                "eviction_soft_grace_period is a map of signal names to quantities that defines grace periods for each soft eviction signal.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "image_gc_high_threshold_percent",
                Wire::Key("imageGcHighThresholdPercent"),
                Shape::Scalar(Scalar::Integer),
                "Defines the percent of disk usage after which image garbage collection is always run.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "image_gc_low_threshold_percent",
                Wire::Key("imageGcLowThresholdPercent"),
                Shape::Scalar(Scalar::Integer),
                "Defines the percent of disk usage before which image garbage collection is never run.",
            )
        },
        Field {
            zero: Zero::Unset,
            removal: Removal::Clear,
            ..Field::new(
                "image_maximum_gc_age",
                Wire::Key("imageMaximumGcAge"),
                Shape::Scalar(Scalar::Duration),
                "Defines the maximum age an image can be unused before it is garbage collected.",
            )
        },
        Field {
            zero: Zero::Unset,
            removal: Removal::Clear,
            ..Field::new(
                "image_minimum_gc_age",
                Wire::Key("imageMinimumGcAge"),
                Shape::Scalar(Scalar::Duration),
                "Defines the minimum age for an unused image before it is garbage collected.",
            )
        },
        Field {
            unset: Unset::Computed,
            zero: Zero::Unset,
            removal: Removal::Keep,
            ..Field::new(
                "insecure_kubelet_readonly_port_enabled",
                Wire::Key("insecureKubeletReadonlyPortEnabled"),
                Shape::Scalar(Scalar::Flag),
                "Enable or disable Kubelet read only port.",
            )
        },
        Field {
            unset: Unset::Computed,
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "max_parallel_image_pulls",
                Wire::Key("maxParallelImagePulls"),
                Shape::Scalar(Scalar::Integer),
                "Defines the maximum number of image pulls in parallel.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "memory_manager",
                Wire::Key("memoryManager"),
                Shape::Nested(Nested::new(&MEMORY_MANAGER, Nesting::One)),
                "Controls NUMA-aware Memory Manager configuration on the node.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "pod_pids_limit",
                Wire::Key("podPidsLimit"),
                Shape::Scalar(Scalar::Int64),
                "Set the Pod PID limits.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "reserved_resources_config",
                Wire::Key("reservedResourcesConfig"),
                Shape::Nested(Nested::new(&RESERVED_RESOURCES_CONFIG, Nesting::One)),
                "Controls the reserved resources on the node.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "reserved_system_cpus",
                Wire::Key("reservedSystemCpus"),
                Shape::Scalar(Scalar::String),
                "The reserved_system_cpus option specifies the CPU list reserved for the host system services.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "shutdown_grace_period_critical_pods_seconds",
                Wire::Key("shutdownGracePeriodCriticalPodsSeconds"),
                Shape::Scalar(Scalar::Integer),
                "shutdown_grace_period_critical_pods_seconds is the maximum allowed grace period (in seconds) used to terminate critical pods during a node shutdown.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "shutdown_grace_period_seconds",
                Wire::Key("shutdownGracePeriodSeconds"),
                Shape::Scalar(Scalar::Integer),
                "shutdown_grace_period_seconds is the maximum allowed grace period (in seconds) the total duration that the node should delay the shutdown during a graceful shutdown.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "single_process_oom_kill",
                Wire::Key("singleProcessOomKill"),
                Shape::Scalar(Scalar::Bool),
                "Defines whether to enable single process OOM killer.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "topology_manager",
                Wire::Key("topologyManager"),
                Shape::Nested(Nested::new(&TOPOLOGY_MANAGER, Nesting::One)),
                "Controls Topology Manager configuration on the node.",
            )
        },
    ],
};
/// `container.NodeKubeletConfig/port`
pub static NODE_KUBELET_CONFIG__PORT: Block = Block {
    description: "Node kubelet configs.",
    fields: &[
        Field {
            unset: Unset::Computed,
            zero: Zero::Unset,
            removal: Removal::Keep,
            ..Field::new(
                "insecure_kubelet_readonly_port_enabled",
                Wire::Key("insecureKubeletReadonlyPortEnabled"),
                Shape::Scalar(Scalar::Flag),
                "Enable or disable Kubelet read only port.",
            )
        },
    ],
};
/// `container.NodeManagement`
pub static NODE_MANAGEMENT: Block = Block {
    description: "NodeManagement defines the set of node management services turned on for the node pool.",
    fields: &[
        Field {
            unset: Unset::Sends,
            zero: Zero::Omitted,
            removal: Removal::Clear,
            default: Some(Literal::Bool(true)),
            omitted_as: Some(Literal::Bool(false)),
            ..Field::new(
                "auto_repair",
                Wire::Key("autoRepair"),
                Shape::Scalar(Scalar::Bool),
                "A flag that specifies whether the node auto-repair is enabled for the node pool.",
            )
        },
        Field {
            unset: Unset::Sends,
            zero: Zero::Omitted,
            removal: Removal::Clear,
            default: Some(Literal::Bool(true)),
            omitted_as: Some(Literal::Bool(false)),
            ..Field::new(
                "auto_upgrade",
                Wire::Key("autoUpgrade"),
                Shape::Scalar(Scalar::Bool),
                "A flag that specifies whether node auto-upgrade is enabled for the node pool.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "upgrade_options",
                Wire::Key("upgradeOptions"),
                Shape::Nested(Nested::new(&AUTO_UPGRADE_OPTIONS, Nesting::One)),
                "Specifies the Auto Upgrade knobs for the node pool.",
            )
        },
    ],
};
/// `container.NodeManagement/auto`
pub static NODE_MANAGEMENT__AUTO: Block = Block {
    description: "How the pools that GKE makes are repaired and upgraded.",
    fields: &[
        Field {
            unset: Unset::Sends,
            zero: Zero::Omitted,
            removal: Removal::Keep,
            default: Some(Literal::Bool(true)),
            omitted_as: Some(Literal::Bool(false)),
            ..Field::new(
                "auto_repair",
                Wire::Key("autoRepair"),
                Shape::Scalar(Scalar::Bool),
                "A flag that specifies whether the node auto-repair is enabled for the node pool.",
            )
        },
        Field {
            unset: Unset::Sends,
            zero: Zero::Omitted,
            removal: Removal::Keep,
            default: Some(Literal::Bool(true)),
            omitted_as: Some(Literal::Bool(false)),
            ..Field::new(
                "auto_upgrade",
                Wire::Key("autoUpgrade"),
                Shape::Scalar(Scalar::Bool),
                "A flag that specifies whether node auto-upgrade is enabled for the node pool.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "upgrade_options",
                Wire::Key("upgradeOptions"),
                Shape::Nested(Nested::new(&AUTO_UPGRADE_OPTIONS, Nesting::One)),
                "Specifies the Auto Upgrade knobs for the node pool.",
            )
        },
    ],
};
/// `container.NodeNetworkConfig`
pub static NODE_NETWORK_CONFIG: Block = Block {
    description: "Parameters for node pool-level network config.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            change: Change::Replace,
            removal: Removal::Clear,
            ..Field::new(
                "accelerator_network_profile",
                Wire::Key("acceleratorNetworkProfile"),
                Shape::Scalar(Scalar::String),
                "Immutable.",
            )
        },
        Field {
            unset: Unset::Assigned,
            change: Change::Replace,
            removal: Removal::Keep,
            ..Field::new(
                "additional_node_network_configs",
                Wire::Key("additionalNodeNetworkConfigs"),
                Shape::Nested(
                    Nested::new(&ADDITIONAL_NODE_NETWORK_CONFIG, Nesting::List),
                ),
                "We specify the additional node networks for this node pool using this list.",
            )
        },
        Field {
            change: Change::Replace,
            removal: Removal::Clear,
            ..Field::new(
                "additional_pod_network_configs",
                Wire::Key("additionalPodNetworkConfigs"),
                Shape::Nested(
                    Nested::new(&ADDITIONAL_POD_NETWORK_CONFIG, Nesting::List),
                ),
                "We specify the additional pod networks for this node pool using this list.",
            )
        },
        Field {
            zero: Zero::Omitted,
            change: Change::Replace,
            removal: Removal::Keep,
            input_only: true,
            ..Field::new(
                "create_pod_range",
                Wire::Key("createPodRange"),
                Shape::Scalar(Scalar::Bool),
                "Input only.",
            )
        },
        Field {
            zero: Zero::Unset,
            change: Change::Refuse,
            removal: Removal::Keep,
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
                "The datapath provider for this node pool.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Omitted,
            removal: Removal::Keep,
            disruptive: true,
            ..Field::new(
                "enable_private_nodes",
                Wire::Key("enablePrivateNodes"),
                Shape::Scalar(Scalar::Bool),
                "Whether nodes have internal IP addresses only.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            change: Change::Refuse,
            removal: Removal::Keep,
            ungenerated: true,
            ..Field::new(
                "network",
                Wire::Key("network"),
                Shape::Scalar(Scalar::Spelt(&super::LINK)),
                "Immutable.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            disruptive: true,
            ..Field::new(
                "network_performance_config",
                Wire::Key("networkPerformanceConfig"),
                Shape::Nested(Nested::new(&NETWORK_PERFORMANCE_CONFIG, Nesting::One)),
                "Network bandwidth tier configuration.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "network_tier_config",
                Wire::Key("networkTierConfig"),
                Shape::Nested(Nested::new(&NETWORK_TIER_CONFIG, Nesting::One)),
                "The network tier configuration for the node pool inherits from the cluster-level configuration and remains immutable throughout the node pool's lifecycle, including during upgrades.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::Keep,
            ..Field::new(
                "pod_cidr_overprovision_config",
                Wire::Key("podCidrOverprovisionConfig"),
                Shape::Nested(Nested::new(&POD_CIDR_OVERPROVISION_CONFIG, Nesting::One)),
                "[PRIVATE FIELD] Pod CIDR size overprovisioning config for the node pool.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            change: Change::Replace,
            removal: Removal::Keep,
            ungenerated: true,
            ..Field::new(
                "pod_ipv4_cidr_block",
                Wire::Key("podIpv4CidrBlock"),
                Shape::Scalar(Scalar::Range),
                "The IP address range for pod IPs in this node pool.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "pod_ipv4_range_utilization",
                Wire::Key("podIpv4RangeUtilization"),
                Shape::Scalar(Scalar::Number),
                "The utilization of the IPv4 range for the pod.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            change: Change::Replace,
            removal: Removal::Keep,
            ..Field::new(
                "pod_range",
                Wire::Key("podRange"),
                Shape::Scalar(Scalar::String),
                "The ID of the secondary range for pod IPs.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            change: Change::Replace,
            removal: Removal::Keep,
            ..Field::new(
                "subnetwork",
                Wire::Key("subnetwork"),
                Shape::Scalar(Scalar::Spelt(&super::LINK)),
                "The subnetwork name/path for the node pool.",
            )
        },
    ],
};
/// `container.NodePool`
pub static NODE_POOL: Block = Block {
    description: "NodePool contains the name and configuration for a cluster's node pool.",
    fields: &[
        Field {
            removal: Removal::Clear,
            ..Field::new(
                "autoscaling",
                Wire::Key("autoscaling"),
                Shape::Nested(Nested::new(&NODE_POOL_AUTOSCALING, Nesting::One)),
                "Autoscaler configuration for this NodePool.",
            )
        },
        Field {
            zero: Zero::Omitted,
            change: Change::Refuse,
            removal: Removal::Keep,
            ..Field::new(
                "best_effort_provisioning",
                Wire::Key("bestEffortProvisioning"),
                Shape::Nested(Nested::new(&BEST_EFFORT_PROVISIONING, Nesting::One)),
                "Enable best effort provisioning for nodes",
            )
        },
        Field {
            usage: Usage::Output,
            ..Field::new(
                "conditions",
                Wire::Key("conditions"),
                Shape::Nested(Nested::new(&STATUS_CONDITION, Nesting::List)),
                "Which conditions caused the current node pool state.",
            )
        },
        Field::new(
            "ignore_node_count_changes",
            Wire::Local,
            Shape::Scalar(Scalar::Bool),
            "Do not ask Compute Engine for the pool's size. `node_count` then shows no drift, and `managed_instance_group_urls` is empty.",
        ),
        Field {
            unset: Unset::Assigned,
            zero: Zero::Omitted,
            change: Change::Replace,
            removal: Removal::Keep,
            ungenerated: true,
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
                "The initial node count for the pool.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "instance_group_urls",
                Wire::Key("instanceGroupUrls"),
                Shape::List(Scalar::String),
                "The resource URLs of the [managed instance groups](https://cloud.google.com/compute/docs/instance-groups/creating-groups-of-managed-instances) associated with this node pool.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "kubelet_cert_info",
                Wire::Key("kubeletCertInfo"),
                Shape::Nested(Nested::new(&KUBELET_CERT_INFO, Nesting::One)),
                "Contains expiry information about the kubelet certificate.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "maintenance_policy",
                Wire::Key("maintenancePolicy"),
                Shape::Nested(
                    Nested::new(&NODE_POOL_MAINTENANCE_POLICY, Nesting::OneUnbounded),
                ),
                "Specifies the maintenance policy for the node pool.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "managed_instance_group_urls",
                Wire::Key("managed_instance_group_urls"),
                Shape::List(Scalar::String),
                "The instance groups that its instance group managers manage.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::Keep,
            ..Field::new(
                "management",
                Wire::Key("management"),
                Shape::Nested(Nested::new(&NODE_MANAGEMENT, Nesting::One)),
                "NodeManagement configuration for this NodePool.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Omitted,
            change: Change::Replace,
            removal: Removal::Keep,
            within: &["maxPodsConstraint"],
            ..Field::new(
                "max_pods_per_node",
                Wire::Key("maxPodsPerNode"),
                Shape::Scalar(Scalar::Int64),
                "Constraint enforced on the max num of pods per node.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            change: Change::Replace,
            removal: Removal::Keep,
            rules: &[
                Rule::Pattern {
                    regex: "^[a-z]([-a-z0-9]{0,38}[a-z0-9])?$",
                    expects: "up to 40 lower-case letters, digits and hyphens, from a letter to a letter or digit",
                },
                Rule::ConflictsWith("name_prefix"),
            ],
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "The name of the node pool.",
            )
        },
        Field {
            zero: Zero::Unset,
            change: Change::ReplaceOnceSet,
            removal: Removal::Keep,
            rules: &[
                Rule::Pattern {
                    regex: "^[a-z][-a-z0-9]{0,35}$",
                    expects: "up to 36 lower-case letters, digits and hyphens, starting with a letter",
                },
            ],
            ..Field::new(
                "name_prefix",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "The start of a name that is made up for it.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "network_config",
                Wire::Key("networkConfig"),
                Shape::Nested(Nested::new(&NODE_NETWORK_CONFIG, Nesting::One)),
                "Networking configuration for this NodePool.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "node_config",
                Wire::Key("config"),
                Shape::Nested(Nested::new(&NODE_CONFIG, Nesting::One)),
                "The node configuration of the pool.",
            )
        },
        Field {
            unset: Unset::Assigned,
            removal: Removal::Keep,
            rules: &[
                Rule::Range {
                    min: 0,
                    max: i64::MAX,
                },
            ],
            ..Field::new(
                "node_count",
                Wire::Key("node_count"),
                Shape::Scalar(Scalar::Integer),
                "The number of nodes in each zone.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::Keep,
            ..Field::new(
                "node_drain_config",
                Wire::Key("nodeDrainConfig"),
                Shape::Nested(Nested::new(&NODE_DRAIN_CONFIG, Nesting::OneUnbounded)),
                "Specifies the node drain configuration for this node pool.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            removal: Removal::Keep,
            ..Field::new(
                "node_locations",
                Wire::Key("locations"),
                Shape::Set(Scalar::String),
                "The list of Google Compute Engine [zones](https://cloud.google.com/compute/docs/zones#available) in which the NodePool's nodes should be located.",
            )
        },
        Field {
            zero: Zero::Omitted,
            change: Change::ReplaceMembers,
            removal: Removal::Clear,
            ..Field::new(
                "placement_policy",
                Wire::Key("placementPolicy"),
                Shape::Nested(Nested::new(&PLACEMENT_POLICY, Nesting::One)),
                "Specifies the node placement policy.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "pod_ipv4_cidr_size",
                Wire::Key("podIpv4CidrSize"),
                Shape::Scalar(Scalar::Integer),
                "The pod CIDR block size per node in this node pool.",
            )
        },
        Field {
            zero: Zero::Omitted,
            change: Change::Refuse,
            removal: Removal::Clear,
            ..Field::new(
                "queued_provisioning",
                Wire::Key("queuedProvisioning"),
                Shape::Nested(Nested::new(&QUEUED_PROVISIONING, Nesting::One)),
                "Specifies the configuration of queued provisioning.",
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
            zero: Zero::Unset,
            rules: &[
                Rule::OneOf(
                    &[
                        "STATUS_UNSPECIFIED",
                        "PROVISIONING",
                        "RUNNING",
                        "RUNNING_WITH_ERROR",
                        "RECONCILING",
                        "STOPPING",
                        "ERROR",
                    ],
                ),
            ],
            ..Field::new(
                "status",
                Wire::Key("status"),
                Shape::Scalar(Scalar::String),
                "The status of the nodes in this pool instance.",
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
            zero: Zero::Omitted,
            ..Field::new(
                "update_info",
                Wire::Key("updateInfo"),
                Shape::Nested(Nested::new(&UPDATE_INFO, Nesting::One)),
                "Update info contains relevant information during a node pool update.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::Keep,
            ..Field::new(
                "upgrade_settings",
                Wire::Key("upgradeSettings"),
                Shape::Nested(Nested::new(&UPGRADE_SETTINGS, Nesting::One)),
                "Upgrade settings control disruption and speed of the upgrade.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            removal: Removal::Keep,
            disruptive: true,
            ungenerated: true,
            ..Field::new(
                "version",
                Wire::Key("version"),
                Shape::Scalar(Scalar::Spelt(&super::VERSION)),
                "The version of Kubernetes running on this NodePool's nodes.",
            )
        },
    ],
};
/// `container.NodePoolAutoConfig`
pub static NODE_POOL_AUTO_CONFIG: Block = Block {
    description: "Node pool configs that apply to all auto-provisioned node pools in autopilot clusters and node auto-provisioning enabled clusters.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearInBlock,
            ..Field::new(
                "linux_node_config",
                Wire::Key("linuxNodeConfig"),
                Shape::Nested(Nested::new(&LINUX_NODE_CONFIG__AUTO, Nesting::One)),
                "Configuration options for Linux nodes.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearInBlock,
            ..Field::new(
                "network_tags",
                Wire::Key("networkTags"),
                Shape::Nested(Nested::new(&NETWORK_TAGS, Nesting::One)),
                "The list of instance tags applied to all nodes.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "node_kubelet_config",
                Wire::Key("nodeKubeletConfig"),
                Shape::Nested(Nested::new(&NODE_KUBELET_CONFIG__PORT, Nesting::One)),
                "NodeKubeletConfig controls the defaults for autoprovisioned node-pools.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearInBlock,
            within: &["resourceManagerTags"],
            ..Field::new(
                "resource_manager_tags",
                Wire::Key("tags"),
                Shape::Map(Scalar::String),
                "TagKeyValue must be in one of the following formats ([KEY]=[VALUE]) 1. `tagKeys/{tag_key_id}=tagValues/{tag_value_id}` 2. `{org_id}/{tag_key_name}={tag_value_name}` 3. `{project_id}/{tag_key_name}={tag_value_name}`",
            )
        },
    ],
};
/// `container.NodePoolAutoscaling`
pub static NODE_POOL_AUTOSCALING: Block = Block {
    description: "NodePoolAutoscaling contains information required by cluster autoscaler to adjust the size of the node pool to the current cluster usage.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "autoprovisioned",
                Wire::Key("autoprovisioned"),
                Shape::Scalar(Scalar::Bool),
                "Can this node pool be deleted automatically.",
            )
        },
        Field {
            unset: Unset::Computed,
            zero: Zero::Unset,
            removal: Removal::ClearConfigured,
            rules: &[Rule::OneOf(&["LOCATION_POLICY_UNSPECIFIED", "BALANCED", "ANY"])],
            ..Field::new(
                "location_policy",
                Wire::Key("locationPolicy"),
                Shape::Scalar(Scalar::String),
                "Location policy used when scaling up a node pool.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            rules: &[
                Rule::Range {
                    min: 0,
                    max: i64::MAX,
                },
            ],
            ..Field::new(
                "max_node_count",
                Wire::Key("maxNodeCount"),
                Shape::Scalar(Scalar::Integer),
                "Maximum number of nodes for one location in the node pool.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            rules: &[
                Rule::Range {
                    min: 0,
                    max: i64::MAX,
                },
                Rule::AtMost("max_node_count"),
            ],
            ..Field::new(
                "min_node_count",
                Wire::Key("minNodeCount"),
                Shape::Scalar(Scalar::Integer),
                "Minimum number of nodes for one location in the node pool.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            rules: &[
                Rule::Range {
                    min: 0,
                    max: i64::MAX,
                },
                Rule::Clash(
                    &Clash {
                        is: &[],
                        set: &["total_max_node_count", "max_node_count"],
                        unset: &[],
                        why: "The limits are per zone or in total. Remove one kind.",
                    },
                ),
            ],
            ..Field::new(
                "total_max_node_count",
                Wire::Key("totalMaxNodeCount"),
                Shape::Scalar(Scalar::Integer),
                "Maximum number of nodes in the node pool.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            rules: &[
                Rule::Range {
                    min: 0,
                    max: i64::MAX,
                },
                Rule::AtMost("total_max_node_count"),
                Rule::Clash(
                    &Clash {
                        is: &[],
                        set: &["total_min_node_count", "min_node_count"],
                        unset: &[],
                        why: "The limits are per zone or in total. Remove one kind.",
                    },
                ),
            ],
            ..Field::new(
                "total_min_node_count",
                Wire::Key("totalMinNodeCount"),
                Shape::Scalar(Scalar::Integer),
                "Minimum number of nodes in the node pool.",
            )
        },
    ],
};
/// `container.NodePoolDefaults`
pub static NODE_POOL_DEFAULTS: Block = Block {
    description: "Subset of Nodepool message that has defaults.",
    fields: &[
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "node_config_defaults",
                Wire::Key("nodeConfigDefaults"),
                Shape::Nested(Nested::new(&NODE_CONFIG_DEFAULTS, Nesting::One)),
                "Subset of NodeConfig message that has defaults.",
            )
        },
    ],
};
/// `container.NodePoolMaintenancePolicy`
pub static NODE_POOL_MAINTENANCE_POLICY: Block = Block {
    description: "Defines the maintenance policy for the node pool.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "exclusion_until_end_of_support",
                Wire::Key("exclusionUntilEndOfSupport"),
                Shape::Nested(
                    Nested::new(&EXCLUSION_UNTIL_END_OF_SUPPORT, Nesting::OneUnbounded),
                ),
                "The exclusion until end of support for the node pool.",
            )
        },
    ],
};
/// `container.NodeReadinessConfig`
pub static NODE_READINESS_CONFIG: Block = Block {
    description: "Configuration for the GKE Node Readiness Controller.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "enabled",
                Wire::Key("enabled"),
                Shape::Scalar(Scalar::Bool),
                "Whether the GKE Node Readiness Controller is enabled for this cluster.",
            )
        },
    ],
};
/// `container.NodeTaint`
pub static NODE_TAINT: Block = Block {
    description: "Kubernetes taint is composed of three fields: key, value, and effect.",
    fields: &[
        Field {
            zero: Zero::Unset,
            removal: Removal::Clear,
            rules: &[
                Rule::OneOf(
                    &[
                        "EFFECT_UNSPECIFIED",
                        "NO_SCHEDULE",
                        "PREFER_NO_SCHEDULE",
                        "NO_EXECUTE",
                    ],
                ),
                Rule::Needed,
            ],
            ..Field::new(
                "effect",
                Wire::Key("effect"),
                Shape::Scalar(Scalar::String),
                "Effect for taint.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            rules: &[Rule::Needed],
            ..Field::new(
                "key",
                Wire::Key("key"),
                Shape::Scalar(Scalar::String),
                "Key for taint.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "value",
                Wire::Key("value"),
                Shape::Scalar(Scalar::String),
                "Value for taint.",
            )
        },
    ],
};
/// `container.NodeVfioConfig`
pub static NODE_VFIO_CONFIG: Block = Block {
    description: "Configuration settings for VFIO (Virtual Function I/O) on a node.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "dma_entry_limit",
                Wire::Key("dmaEntryLimit"),
                Shape::Scalar(Scalar::Integer),
                "Specifies the maximum number of DMA entries (pages) that can be mapped by the VFIO IOMMU type 1 driver for a container.",
            )
        },
    ],
};
/// `container.NotificationConfig`
pub static NOTIFICATION_CONFIG: Block = Block {
    description: "NotificationConfig is the configuration of notifications.",
    fields: &[
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "pubsub",
                Wire::Key("pubsub"),
                Shape::Nested(Nested::new(&PUB_SUB, Nesting::One)),
                "Notification config for Pub/Sub.",
            )
        },
    ],
};
/// `container.OperationError`
pub static OPERATION_ERROR: Block = Block {
    description: "OperationError records errors seen from CloudKMS keys encountered during updates to DatabaseEncryption configuration.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "error_message",
                Wire::Key("errorMessage"),
                Shape::Scalar(Scalar::String),
                "Description of the error seen during the operation.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "key_name",
                Wire::Key("keyName"),
                Shape::Scalar(Scalar::String),
                "CloudKMS key resource that had the error.",
            )
        },
        Field {
            zero: Zero::Unset,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "timestamp",
                Wire::Key("timestamp"),
                Shape::Scalar(Scalar::Timestamp),
                "Time when the CloudKMS error was seen.",
            )
        },
    ],
};
/// `container.ParallelstoreCsiDriverConfig`
pub static PARALLELSTORE_CSI_DRIVER_CONFIG: Block = Block {
    description: "Deprecated: The Parallelstore CSI driver is no longer supported.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "enabled",
                Wire::Key("enabled"),
                Shape::Scalar(Scalar::Bool),
                "Whether the Cloud Storage Parallelstore CSI driver is enabled for this cluster.",
            )
        },
    ],
};
/// `container.PlacementPolicy`
pub static PLACEMENT_POLICY: Block = Block {
    description: "PlacementPolicy defines the placement policy used by the node pool.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            change: Change::Replace,
            removal: Removal::Clear,
            ..Field::new(
                "policy_name",
                Wire::Key("policyName"),
                Shape::Scalar(Scalar::String),
                "If set, refers to the name of a custom resource policy supplied by the user.",
            )
        },
        Field {
            zero: Zero::Omitted,
            change: Change::Refuse,
            removal: Removal::Clear,
            ..Field::new(
                "tpu_topology",
                Wire::Key("tpuTopology"),
                Shape::Scalar(Scalar::String),
                "TPU placement topology for pod slice node pool. https://cloud.google.com/tpu/docs/types-topologies#tpu_topologies",
            )
        },
        Field {
            zero: Zero::Unset,
            change: Change::Refuse,
            removal: Removal::Clear,
            rules: &[Rule::OneOf(&["TYPE_UNSPECIFIED", "COMPACT"])],
            ..Field::new(
                "type",
                Wire::Key("type"),
                Shape::Scalar(Scalar::String),
                "The type of placement.",
            )
        },
    ],
};
/// `container.PodAutoscaling`
pub static POD_AUTOSCALING: Block = Block {
    description: "PodAutoscaling is used for configuration of parameters for workload autoscaling.",
    fields: &[
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            removal: Removal::Keep,
            rules: &[Rule::OneOf(&["HPA_PROFILE_UNSPECIFIED", "NONE", "PERFORMANCE"])],
            ..Field::new(
                "hpa_profile",
                Wire::Key("hpaProfile"),
                Shape::Scalar(Scalar::String),
                "Selected Horizontal Pod Autoscaling profile.",
            )
        },
    ],
};
/// `container.PodCIDROverprovisionConfig`
pub static POD_CIDR_OVERPROVISION_CONFIG: Block = Block {
    description: "[PRIVATE FIELD] Config for pod CIDR size overprovisioning.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            change: Change::Refuse,
            removal: Removal::Clear,
            ..Field::new(
                "disabled",
                Wire::Key("disable"),
                Shape::Scalar(Scalar::Bool),
                "Whether Pod CIDR overprovisioning is disabled.",
            )
        },
    ],
};
/// `container.PodSnapshotConfig`
pub static POD_SNAPSHOT_CONFIG: Block = Block {
    description: "PodSnapshotConfig is the configuration for GKE Pod Snapshots feature.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "enabled",
                Wire::Key("enabled"),
                Shape::Scalar(Scalar::Bool),
                "Whether or not the Pod Snapshots feature is enabled.",
            )
        },
    ],
};
/// `container.PrivateClusterConfig`
pub static PRIVATE_CLUSTER_CONFIG: Block = Block {
    description: "Configuration options for private clusters.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "enable_private_endpoint",
                Wire::Key("enablePrivateEndpoint"),
                Shape::Scalar(Scalar::Bool),
                "Whether the master's internal IP address is used as the cluster endpoint.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "enable_private_nodes",
                Wire::Key("enablePrivateNodes"),
                Shape::Scalar(Scalar::Bool),
                "Whether nodes have internal IP addresses only.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::Keep,
            ..Field::new(
                "master_global_access_config",
                Wire::Key("masterGlobalAccessConfig"),
                Shape::Nested(
                    Nested::new(
                        &PRIVATE_CLUSTER_MASTER_GLOBAL_ACCESS_CONFIG,
                        Nesting::One,
                    ),
                ),
                "Controls master global access settings.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            change: Change::Replace,
            removal: Removal::Keep,
            rules: &[
                Rule::Pattern {
                    regex: "^(.*/28)?$",
                    expects: "a /28 range",
                },
            ],
            ..Field::new(
                "master_ipv4_cidr_block",
                Wire::Key("masterIpv4CidrBlock"),
                Shape::Scalar(Scalar::Cidr),
                "The IP range in CIDR notation to use for the hosted master network.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "peering_name",
                Wire::Key("peeringName"),
                Shape::Scalar(Scalar::String),
                "The peering name in the customer VPC used by this cluster.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "private_endpoint",
                Wire::Key("privateEndpoint"),
                Shape::Scalar(Scalar::String),
                "The internal IP address of this cluster's master endpoint.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            change: Change::Replace,
            removal: Removal::Keep,
            ..Field::new(
                "private_endpoint_subnetwork",
                Wire::Key("privateEndpointSubnetwork"),
                Shape::Scalar(Scalar::Spelt(&super::LINK)),
                "Subnet to provision the master's private endpoint during cluster creation.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "public_endpoint",
                Wire::Key("publicEndpoint"),
                Shape::Scalar(Scalar::String),
                "The external IP address of this cluster's master endpoint.",
            )
        },
    ],
};
/// `container.PrivateClusterMasterGlobalAccessConfig`
pub static PRIVATE_CLUSTER_MASTER_GLOBAL_ACCESS_CONFIG: Block = Block {
    description: "Configuration for controlling master global access settings.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "enabled",
                Wire::Key("enabled"),
                Shape::Scalar(Scalar::Bool),
                "Whenever master is accessible globally or not.",
            )
        },
    ],
};
/// `container.PrivateRegistryAccessConfig`
pub static PRIVATE_REGISTRY_ACCESS_CONFIG: Block = Block {
    description: "PrivateRegistryAccessConfig contains access configuration for private container registries.",
    fields: &[
        Field {
            removal: Removal::Clear,
            ..Field::new(
                "certificate_authority_domain_config",
                Wire::Key("certificateAuthorityDomainConfig"),
                Shape::Nested(
                    Nested::new(&CERTIFICATE_AUTHORITY_DOMAIN_CONFIG, Nesting::List),
                ),
                "Private registry access configuration.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "enabled",
                Wire::Key("enabled"),
                Shape::Scalar(Scalar::Bool),
                "Private registry access is enabled.",
            )
        },
    ],
};
/// `container.PubSub`
pub static PUB_SUB: Block = Block {
    description: "Pub/Sub specific notification config.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            rules: &[
                Rule::Clash(
                    &Clash {
                        is: &[("enabled", Literal::Bool(true))],
                        set: &[],
                        unset: &["topic"],
                        why: "Notifications need a topic. Set it.",
                    },
                ),
            ],
            ..Field::new(
                "enabled",
                Wire::Key("enabled"),
                Shape::Scalar(Scalar::Bool),
                "Enable notifications for Pub/Sub.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "filter",
                Wire::Key("filter"),
                Shape::Nested(Nested::new(&FILTER, Nesting::One)),
                "Allows filtering to one or more specific event types.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "topic",
                Wire::Key("topic"),
                Shape::Scalar(Scalar::String),
                "The desired Pub/Sub topic to which notifications will be sent by GKE.",
            )
        },
    ],
};
/// `container.QueuedProvisioning`
pub static QUEUED_PROVISIONING: Block = Block {
    description: "QueuedProvisioning defines the queued provisioning used by the node pool.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            change: Change::Refuse,
            removal: Removal::Clear,
            ..Field::new(
                "enabled",
                Wire::Key("enabled"),
                Shape::Scalar(Scalar::Bool),
                "Denotes that this node pool is QRM specific, meaning nodes can be only obtained through queuing via the Cluster Autoscaler ProvisioningRequest API.",
            )
        },
    ],
};
/// `container.RBACBindingConfig`
pub static RBAC_BINDING_CONFIG: Block = Block {
    description: "RBACBindingConfig allows user to restrict ClusterRoleBindings an RoleBindings that can be created.",
    fields: &[
        Field {
            unset: Unset::Sends,
            zero: Zero::Omitted,
            removal: Removal::Clear,
            default: Some(Literal::Bool(false)),
            ..Field::new(
                "enable_insecure_binding_system_authenticated",
                Wire::Key("enableInsecureBindingSystemAuthenticated"),
                Shape::Scalar(Scalar::Bool),
                "Setting this to true will allow any ClusterRoleBinding and RoleBinding with subjects system:authenticated.",
            )
        },
        Field {
            unset: Unset::Sends,
            zero: Zero::Omitted,
            removal: Removal::Clear,
            default: Some(Literal::Bool(false)),
            ..Field::new(
                "enable_insecure_binding_system_unauthenticated",
                Wire::Key("enableInsecureBindingSystemUnauthenticated"),
                Shape::Scalar(Scalar::Bool),
                "Setting this to true will allow any ClusterRoleBinding and RoleBinding with subjets system:anonymous or system:unauthenticated.",
            )
        },
    ],
};
/// `container.RangeInfo`
pub static RANGE_INFO: Block = Block {
    description: "RangeInfo contains the range name and the range utilization by this cluster.",
    fields: &[
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "range_name",
                Wire::Key("rangeName"),
                Shape::Scalar(Scalar::String),
                "Name of a range.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "utilization",
                Wire::Key("utilization"),
                Shape::Scalar(Scalar::Number),
                "The utilization of the range.",
            )
        },
    ],
};
/// `container.RayClusterLoggingConfig`
pub static RAY_CLUSTER_LOGGING_CONFIG: Block = Block {
    description: "RayClusterLoggingConfig specifies configuration of Ray logging.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "enabled",
                Wire::Key("enabled"),
                Shape::Scalar(Scalar::Bool),
                "Enable log collection for Ray clusters.",
            )
        },
    ],
};
/// `container.RayClusterMonitoringConfig`
pub static RAY_CLUSTER_MONITORING_CONFIG: Block = Block {
    description: "RayClusterMonitoringConfig specifies monitoring configuration for Ray clusters.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "enabled",
                Wire::Key("enabled"),
                Shape::Scalar(Scalar::Bool),
                "Enable metrics collection for Ray clusters.",
            )
        },
    ],
};
/// `container.RayOperatorConfig`
pub static RAY_OPERATOR_CONFIG: Block = Block {
    description: "Configuration options for the Ray Operator add-on.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "enabled",
                Wire::Key("enabled"),
                Shape::Scalar(Scalar::Bool),
                "Whether the Ray Operator addon is enabled for this cluster.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "ray_cluster_logging_config",
                Wire::Key("rayClusterLoggingConfig"),
                Shape::Nested(Nested::new(&RAY_CLUSTER_LOGGING_CONFIG, Nesting::One)),
                "Logging configuration for Ray clusters.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "ray_cluster_monitoring_config",
                Wire::Key("rayClusterMonitoringConfig"),
                Shape::Nested(Nested::new(&RAY_CLUSTER_MONITORING_CONFIG, Nesting::One)),
                "Monitoring configuration for Ray clusters.",
            )
        },
    ],
};
/// `container.RecurringMaintenanceWindow`
pub static RECURRING_MAINTENANCE_WINDOW: Block = Block {
    description: "Represents an arbitrary window of time that recurs.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "delay_until",
                Wire::Key("delayUntil"),
                Shape::Nested(Nested::new(&DATE, Nesting::One)),
                "Specifies the date before which will not be scheduled.",
            )
        },
        Field {
            zero: Zero::Unset,
            removal: Removal::ClearConfigured,
            rules: &[Rule::Needed],
            ..Field::new(
                "recurrence",
                Wire::Key("recurrence"),
                Shape::Scalar(Scalar::Spelt(&super::RECURRENCE)),
                "Required.",
            )
        },
        Field {
            zero: Zero::Unset,
            removal: Removal::ClearConfigured,
            rules: &[Rule::Needed],
            ..Field::new(
                "window_duration",
                Wire::Key("windowDuration"),
                Shape::Scalar(Scalar::Duration),
                "Required.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            rules: &[Rule::Needed],
            ..Field::new(
                "window_start_time",
                Wire::Key("windowStartTime"),
                Shape::Nested(Nested::new(&TIME_OF_DAY, Nesting::One)),
                "Required.",
            )
        },
    ],
};
/// `container.RecurringTimeWindow`
pub static RECURRING_TIME_WINDOW: Block = Block {
    description: "Represents an arbitrary window of time that recurs.",
    fields: &[
        Field {
            zero: Zero::Unset,
            removal: Removal::Clear,
            within: &["window"],
            rules: &[Rule::Needed],
            ..Field::new(
                "end_time",
                Wire::Key("endTime"),
                Shape::Scalar(Scalar::Timestamp),
                "The time that the window ends.",
            )
        },
        Field {
            zero: Zero::Unset,
            removal: Removal::Clear,
            rules: &[Rule::Needed],
            ..Field::new(
                "recurrence",
                Wire::Key("recurrence"),
                Shape::Scalar(Scalar::Spelt(&super::RECURRENCE)),
                "An RRULE (https://tools.ietf.org/html/rfc5545#section-3.8.5.3) for how this window recurs.",
            )
        },
        Field {
            zero: Zero::Unset,
            removal: Removal::Clear,
            within: &["window"],
            rules: &[Rule::Needed],
            ..Field::new(
                "start_time",
                Wire::Key("startTime"),
                Shape::Scalar(Scalar::Timestamp),
                "The time that the window first starts.",
            )
        },
    ],
};
/// `container.RegistryHeader`
pub static REGISTRY_HEADER: Block = Block {
    description: "RegistryHeader configures headers for the registry.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "key",
                Wire::Key("key"),
                Shape::Scalar(Scalar::String),
                "Key configures the header key.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "value",
                Wire::Key("value"),
                Shape::List(Scalar::String),
                "Value configures the header value.",
            )
        },
    ],
};
/// `container.RegistryHostConfig`
pub static REGISTRY_HOST_CONFIG: Block = Block {
    description: "RegistryHostConfig configures the top-level structure for a single containerd registry server's configuration, which represents one hosts.toml file on the node.",
    fields: &[
        Field {
            removal: Removal::Clear,
            ..Field::new(
                "hosts",
                Wire::Key("hosts"),
                Shape::Nested(Nested::new(&HOST_CONFIG, Nesting::List)),
                "HostConfig configures a list of host-specific configurations for the server.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "server",
                Wire::Key("server"),
                Shape::Scalar(Scalar::String),
                "Defines the host name of the registry server, which will be used to create configuration file as /etc/containerd/hosts.d//hosts.toml.",
            )
        },
    ],
};
/// `container.ReleaseChannel`
pub static RELEASE_CHANNEL: Block = Block {
    description: "ReleaseChannel indicates which release channel a cluster is subscribed to.",
    fields: &[
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            removal: Removal::Keep,
            rules: &[
                Rule::OneOf(&["UNSPECIFIED", "RAPID", "REGULAR", "STABLE", "EXTENDED"]),
            ],
            ..Field::new(
                "channel",
                Wire::Key("channel"),
                Shape::Scalar(Scalar::String),
                "channel specifies which release channel the cluster is subscribed to.",
            )
        },
    ],
};
/// `container.ReservationAffinity`
pub static RESERVATION_AFFINITY: Block = Block {
    description: "[ReservationAffinity](https://cloud.google.com/compute/docs/instances/reserving-zonal-resources) is the configuration of desired reservation which instances could take capacity from.",
    fields: &[
        Field {
            zero: Zero::Unset,
            removal: Removal::Clear,
            rules: &[
                Rule::OneOf(
                    &[
                        "UNSPECIFIED",
                        "NO_RESERVATION",
                        "ANY_RESERVATION",
                        "SPECIFIC_RESERVATION",
                        "ANY_RESERVATION_THEN_FAIL",
                    ],
                ),
            ],
            ..Field::new(
                "consume_reservation_type",
                Wire::Key("consumeReservationType"),
                Shape::Scalar(Scalar::String),
                "Corresponds to the type of reservation consumption.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "key",
                Wire::Key("key"),
                Shape::Scalar(Scalar::String),
                "Corresponds to the label key of a reservation resource.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "values",
                Wire::Key("values"),
                Shape::Set(Scalar::String),
                "Corresponds to the label value(s) of reservation resource(s).",
            )
        },
    ],
};
/// `container.ReservedResourcesConfig`
pub static RESERVED_RESOURCES_CONFIG: Block = Block {
    description: "ReservedResourcesConfig contains the configuration for the reserved resources on the node.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "cpu_reserved_millicore",
                Wire::Key("cpuReservedMillicore"),
                Shape::Scalar(Scalar::Int64),
                "The amount of CPU to reserve for system daemons.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "effective_cpu_reserved_millicore",
                Wire::Key("effectiveCpuReservedMillicore"),
                Shape::Scalar(Scalar::Int64),
                "The effective amount of CPU reserved for system daemons.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "effective_memory_reserved_mib",
                Wire::Key("effectiveMemoryReservedMib"),
                Shape::Scalar(Scalar::Int64),
                "The effective amount of memory reserved for system daemons.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "memory_reserved_mib",
                Wire::Key("memoryReservedMib"),
                Shape::Scalar(Scalar::Int64),
                "The amount of memory to reserve for system daemons (in MiB).",
            )
        },
    ],
};
/// `container.ResolvedConfEntry`
pub static RESOLVED_CONF_ENTRY: Block = Block {
    description: "Additional entries to be added to resolved.conf.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "key",
                Wire::Key("key"),
                Shape::Scalar(Scalar::String),
                "The key of resolved.conf",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "value",
                Wire::Key("value"),
                Shape::List(Scalar::String),
                "The value of resolved.conf",
            )
        },
    ],
};
/// `container.ResourceLimit`
pub static RESOURCE_LIMIT: Block = Block {
    description: "Contains information about amount of some resource in the cluster.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            rules: &[Rule::Needed],
            ..Field::new(
                "maximum",
                Wire::Key("maximum"),
                Shape::Scalar(Scalar::Int64),
                "Maximum amount of the resource in the cluster.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "minimum",
                Wire::Key("minimum"),
                Shape::Scalar(Scalar::Int64),
                "Minimum amount of the resource in the cluster.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            rules: &[Rule::Needed],
            ..Field::new(
                "resource_type",
                Wire::Key("resourceType"),
                Shape::Scalar(Scalar::String),
                "Resource name \"cpu\", \"memory\" or gpu-specific string.",
            )
        },
    ],
};
/// `container.ResourceUsageExportConfig`
pub static RESOURCE_USAGE_EXPORT_CONFIG: Block = Block {
    description: "Configuration for exporting cluster resource usages.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            rules: &[Rule::Needed],
            ..Field::new(
                "bigquery_destination",
                Wire::Key("bigqueryDestination"),
                Shape::Nested(Nested::new(&BIG_QUERY_DESTINATION, Nesting::One)),
                "Configuration to use BigQuery as usage export destination.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "enable_network_egress_metering",
                Wire::Key("enableNetworkEgressMetering"),
                Shape::Scalar(Scalar::Bool),
                "Whether to enable network egress metering for this cluster.",
            )
        },
        Field {
            unset: Unset::Sends,
            zero: Zero::Omitted,
            removal: Removal::Clear,
            default: Some(Literal::Bool(true)),
            omitted_as: Some(Literal::Bool(false)),
            within: &["consumptionMeteringConfig"],
            ..Field::new(
                "enable_resource_consumption_metering",
                Wire::Key("enabled"),
                Shape::Scalar(Scalar::Bool),
                "Whether to enable consumption metering for this cluster.",
            )
        },
    ],
};
/// `container.RollbackSafeUpgrade`
pub static ROLLBACK_SAFE_UPGRADE: Block = Block {
    description: "RollbackSafeUpgrade is the configuration for the rollback safe upgrade.",
    fields: &[
        Field {
            zero: Zero::Unset,
            removal: Removal::Clear,
            ..Field::new(
                "control_plane_soak_duration",
                Wire::Key("controlPlaneSoakDuration"),
                Shape::Scalar(Scalar::Duration),
                "A user-defined period for the cluster remains in the rollbackable state. ex: {seconds: 21600}.",
            )
        },
    ],
};
/// `container.RotationConfig`
pub static ROTATION_CONFIG: Block = Block {
    description: "RotationConfig is config for secret manager auto rotation.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "enabled",
                Wire::Key("enabled"),
                Shape::Scalar(Scalar::Bool),
                "Whether the rotation is enabled.",
            )
        },
        Field {
            unset: Unset::Computed,
            zero: Zero::Unset,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "rotation_interval",
                Wire::Key("rotationInterval"),
                Shape::Scalar(Scalar::Duration),
                "The interval between two consecutive rotations.",
            )
        },
    ],
};
/// `container.SandboxConfig`
pub static SANDBOX_CONFIG: Block = Block {
    description: "SandboxConfig contains configurations of the sandbox to use for the node.",
    fields: &[
        Field {
            zero: Zero::Unset,
            removal: Removal::Clear,
            rules: &[
                Rule::KnownValues(&["UNSPECIFIED", "GVISOR", "MICROVM"]),
                Rule::Pattern {
                    regex: "^(?i)(gvisor|unspecified)$",
                    expects: "GVISOR",
                },
            ],
            ..Field::new(
                "type",
                Wire::Key("type"),
                Shape::Scalar(Scalar::Caseless),
                "Type of the sandbox to use for the node.",
            )
        },
    ],
};
/// `container.ScheduleUpgradeConfig`
pub static SCHEDULE_UPGRADE_CONFIG: Block = Block {
    description: "Configuration for scheduled upgrades on the cluster.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "enabled",
                Wire::Key("enabled"),
                Shape::Scalar(Scalar::Bool),
                "Whether or not scheduled upgrades are enabled.",
            )
        },
    ],
};
/// `container.SecondaryBootDisk`
pub static SECONDARY_BOOT_DISK: Block = Block {
    description: "SecondaryBootDisk represents a persistent disk attached to a node with special configurations based on its mode.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            rules: &[Rule::Needed],
            ..Field::new(
                "disk_image",
                Wire::Key("diskImage"),
                Shape::Scalar(Scalar::String),
                "Fully-qualified resource ID for an existing disk image.",
            )
        },
        Field {
            zero: Zero::Unset,
            removal: Removal::Clear,
            rules: &[Rule::OneOf(&["MODE_UNSPECIFIED", "CONTAINER_IMAGE_CACHE"])],
            ..Field::new(
                "mode",
                Wire::Key("mode"),
                Shape::Scalar(Scalar::String),
                "Disk mode (container image cache, etc.)",
            )
        },
    ],
};
/// `container.SecondaryBootDiskUpdateStrategy`
pub static SECONDARY_BOOT_DISK_UPDATE_STRATEGY: Block = Block {
    description: "SecondaryBootDiskUpdateStrategy is a placeholder which will be extended in the future to define different options for updating secondary boot disks.",
    fields: &[],
};
/// `container.SecretManagerConfig`
pub static SECRET_MANAGER_CONFIG: Block = Block {
    description: "SecretManagerConfig is config for secret manager enablement.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "enabled",
                Wire::Key("enabled"),
                Shape::Scalar(Scalar::Bool),
                "Enable/Disable Secret Manager Config.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "rotation_config",
                Wire::Key("rotationConfig"),
                Shape::Nested(Nested::new(&ROTATION_CONFIG, Nesting::One)),
                "Rotation config for secret manager.",
            )
        },
    ],
};
/// `container.SecretSyncConfig`
pub static SECRET_SYNC_CONFIG: Block = Block {
    description: "Configuration for sync Secret Manager secrets as k8s secrets.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "enabled",
                Wire::Key("enabled"),
                Shape::Scalar(Scalar::Bool),
                "Enable/Disable Secret Sync Config.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "rotation_config",
                Wire::Key("rotationConfig"),
                Shape::Nested(Nested::new(&SYNC_ROTATION_CONFIG, Nesting::One)),
                "Rotation config for secret manager.",
            )
        },
    ],
};
/// `container.SecurityPostureConfig`
pub static SECURITY_POSTURE_CONFIG: Block = Block {
    description: "SecurityPostureConfig defines the flags needed to enable/disable features for the Security Posture API.",
    fields: &[
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            removal: Removal::Keep,
            rules: &[
                Rule::OneOf(&["MODE_UNSPECIFIED", "DISABLED", "BASIC", "ENTERPRISE"]),
            ],
            ..Field::new(
                "mode",
                Wire::Key("mode"),
                Shape::Scalar(Scalar::String),
                "Sets which mode to use for Security Posture features.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            removal: Removal::Keep,
            rules: &[
                Rule::OneOf(
                    &[
                        "VULNERABILITY_MODE_UNSPECIFIED",
                        "VULNERABILITY_DISABLED",
                        "VULNERABILITY_BASIC",
                        "VULNERABILITY_ENTERPRISE",
                    ],
                ),
            ],
            ..Field::new(
                "vulnerability_mode",
                Wire::Key("vulnerabilityMode"),
                Shape::Scalar(Scalar::String),
                "Deprecated: Vulnerability scanning is no longer supported.",
            )
        },
    ],
};
/// `container.ServiceExternalIPsConfig`
pub static SERVICE_EXTERNAL_I_PS_CONFIG: Block = Block {
    description: "Config to block services with externalIPs field.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "enabled",
                Wire::Key("enabled"),
                Shape::Scalar(Scalar::Bool),
                "Whether Services with ExternalIPs field are allowed or not.",
            )
        },
    ],
};
/// `container.ShieldedInstanceConfig`
pub static SHIELDED_INSTANCE_CONFIG: Block = Block {
    description: "A set of Shielded Instance options.",
    fields: &[
        Field {
            unset: Unset::Sends,
            zero: Zero::Omitted,
            removal: Removal::Clear,
            default: Some(Literal::Bool(true)),
            omitted_as: Some(Literal::Bool(false)),
            ..Field::new(
                "enable_integrity_monitoring",
                Wire::Key("enableIntegrityMonitoring"),
                Shape::Scalar(Scalar::Bool),
                "Defines whether the instance has integrity monitoring enabled.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "enable_secure_boot",
                Wire::Key("enableSecureBoot"),
                Shape::Scalar(Scalar::Bool),
                "Defines whether the instance has Secure Boot enabled.",
            )
        },
    ],
};
/// `container.SliceControllerConfig`
pub static SLICE_CONTROLLER_CONFIG: Block = Block {
    description: "Configuration for the Slice Controller.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "enabled",
                Wire::Key("enabled"),
                Shape::Scalar(Scalar::Bool),
                "Indicates whether Slice Controller is enabled in the cluster.",
            )
        },
    ],
};
/// `container.SlurmOperatorConfig`
pub static SLURM_OPERATOR_CONFIG: Block = Block {
    description: "Configuration for the Slurm Operator.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "enabled",
                Wire::Key("enabled"),
                Shape::Scalar(Scalar::Bool),
                "When enabled, it runs a Slurm Operator that manages the set of compute pods for Slurm Cluster.",
            )
        },
    ],
};
/// `container.SoleTenantConfig`
pub static SOLE_TENANT_CONFIG: Block = Block {
    description: "SoleTenantConfig contains the NodeAffinities to specify what shared sole tenant node groups should back the node pool.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            change: Change::Refuse,
            removal: Removal::Clear,
            ..Field::new(
                "min_node_cpus",
                Wire::Key("minNodeCpus"),
                Shape::Scalar(Scalar::Integer),
                "The minimum number of virtual CPUs this instance will consume when running on a sole-tenant node.",
            )
        },
        Field {
            change: Change::Replace,
            removal: Removal::Clear,
            ..Field::new(
                "node_affinity",
                Wire::Key("nodeAffinities"),
                Shape::Nested(Nested::new(&NODE_AFFINITY, Nesting::Set)),
                "NodeAffinities used to match to a shared sole tenant node group.",
            )
        },
    ],
};
/// `container.StandardRolloutPolicy`
pub static STANDARD_ROLLOUT_POLICY: Block = Block {
    description: "Standard rollout policy is the default policy for blue-green.",
    fields: &[
        Field {
            unset: Unset::Computed,
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            displaced_by: &["batch_percentage"],
            ..Field::new(
                "batch_node_count",
                Wire::Key("batchNodeCount"),
                Shape::Scalar(Scalar::Integer),
                "Number of blue nodes to drain in a batch.",
            )
        },
        Field {
            unset: Unset::Computed,
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            displaced_by: &["batch_node_count"],
            rules: &[
                Rule::Range { min: 0, max: 1 },
                Rule::Clash(
                    &Clash {
                        is: &[],
                        set: &["batch_percentage", "batch_node_count"],
                        unset: &[],
                        why: "The API holds either this or batch_node_count. Remove one of the two.",
                    },
                ),
            ],
            ..Field::new(
                "batch_percentage",
                Wire::Key("batchPercentage"),
                Shape::Scalar(Scalar::Number),
                "Percentage of the blue pool nodes to drain in a batch.",
            )
        },
        Field {
            unset: Unset::Computed,
            zero: Zero::Unset,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "batch_soak_duration",
                Wire::Key("batchSoakDuration"),
                Shape::Scalar(Scalar::Duration),
                "Soak time after each batch gets drained.",
            )
        },
    ],
};
/// `container.StandardRolloutPolicy/auto`
pub static STANDARD_ROLLOUT_POLICY__AUTO: Block = Block {
    description: "Standard rollout policy is the default policy for blue-green.",
    fields: &[
        Field {
            unset: Unset::Computed,
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            displaced_by: &["batch_percentage"],
            ..Field::new(
                "batch_node_count",
                Wire::Key("batchNodeCount"),
                Shape::Scalar(Scalar::Integer),
                "Number of blue nodes to drain in a batch.",
            )
        },
        Field {
            unset: Unset::Computed,
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            displaced_by: &["batch_node_count"],
            rules: &[
                Rule::Range { min: 0, max: 1 },
                Rule::Clash(
                    &Clash {
                        is: &[],
                        set: &["batch_percentage", "batch_node_count"],
                        unset: &[],
                        why: "The API holds either this or batch_node_count. Remove one of the two.",
                    },
                ),
            ],
            ..Field::new(
                "batch_percentage",
                Wire::Key("batchPercentage"),
                Shape::Scalar(Scalar::Number),
                "Percentage of the blue pool nodes to drain in a batch.",
            )
        },
        Field {
            zero: Zero::Unset,
            removal: Removal::Clear,
            ..Field::new(
                "batch_soak_duration",
                Wire::Key("batchSoakDuration"),
                Shape::Scalar(Scalar::Duration),
                "Soak time after each batch gets drained.",
            )
        },
    ],
};
/// `container.StatefulHAConfig`
pub static STATEFUL_HA_CONFIG: Block = Block {
    description: "Configuration for the Stateful HA add-on.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "enabled",
                Wire::Key("enabled"),
                Shape::Scalar(Scalar::Bool),
                "Whether the Stateful HA add-on is enabled for this cluster.",
            )
        },
    ],
};
/// `container.StatusCondition`
pub static STATUS_CONDITION: Block = Block {
    description: "StatusCondition describes why a cluster or a node pool has a certain status (e.g., ERROR or DEGRADED).",
    fields: &[
        Field {
            zero: Zero::Unset,
            removal: Removal::ClearConfigured,
            omitted_as: Some(Literal::String("OK")),
            rules: &[
                Rule::OneOf(
                    &[
                        "OK",
                        "CANCELLED",
                        "UNKNOWN",
                        "INVALID_ARGUMENT",
                        "DEADLINE_EXCEEDED",
                        "NOT_FOUND",
                        "ALREADY_EXISTS",
                        "PERMISSION_DENIED",
                        "UNAUTHENTICATED",
                        "RESOURCE_EXHAUSTED",
                        "FAILED_PRECONDITION",
                        "ABORTED",
                        "OUT_OF_RANGE",
                        "UNIMPLEMENTED",
                        "INTERNAL",
                        "UNAVAILABLE",
                        "DATA_LOSS",
                    ],
                ),
            ],
            ..Field::new(
                "canonical_code",
                Wire::Key("canonicalCode"),
                Shape::Scalar(Scalar::String),
                "Canonical code of the condition.",
            )
        },
        Field {
            zero: Zero::Unset,
            removal: Removal::ClearConfigured,
            deprecated: Some(
                "Machine-friendly representation of the condition Deprecated. Use canonical_code instead.",
            ),
            rules: &[
                Rule::OneOf(
                    &[
                        "UNKNOWN",
                        "GCE_STOCKOUT",
                        "GKE_SERVICE_ACCOUNT_DELETED",
                        "GCE_QUOTA_EXCEEDED",
                        "SET_BY_OPERATOR",
                        "CLOUD_KMS_KEY_ERROR",
                        "CA_EXPIRING",
                        "NODE_SERVICE_ACCOUNT_MISSING_PERMISSIONS",
                        "CLOUD_KMS_KEY_DESTROYED",
                    ],
                ),
            ],
            ..Field::new(
                "code",
                Wire::Key("code"),
                Shape::Scalar(Scalar::String),
                "Machine-friendly representation of the condition Deprecated.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "message",
                Wire::Key("message"),
                Shape::Scalar(Scalar::String),
                "Human-friendly representation of the condition",
            )
        },
    ],
};
/// `container.SwapConfig`
pub static SWAP_CONFIG: Block = Block {
    description: "Configuration for swap memory on a node pool.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            displaced_by: &[
                "dedicated_local_ssd_profile",
                "ephemeral_local_ssd_profile",
            ],
            ..Field::new(
                "boot_disk_profile",
                Wire::Key("bootDiskProfile"),
                Shape::Nested(Nested::new(&BOOT_DISK_PROFILE, Nesting::One)),
                "Swap on the node's boot disk.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            displaced_by: &["boot_disk_profile", "ephemeral_local_ssd_profile"],
            rules: &[
                Rule::Clash(
                    &Clash {
                        is: &[],
                        set: &["dedicated_local_ssd_profile", "boot_disk_profile"],
                        unset: &[],
                        why: "The API holds either this or boot_disk_profile. Remove one of the two.",
                    },
                ),
            ],
            ..Field::new(
                "dedicated_local_ssd_profile",
                Wire::Key("dedicatedLocalSsdProfile"),
                Shape::Nested(Nested::new(&DEDICATED_LOCAL_SSD_PROFILE, Nesting::One)),
                "Provisions a new, separate local NVMe SSD exclusively for swap.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "enabled",
                Wire::Key("enabled"),
                Shape::Scalar(Scalar::Bool),
                "Enables or disables swap for the node pool.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "encryption_config",
                Wire::Key("encryptionConfig"),
                Shape::Nested(Nested::new(&ENCRYPTION_CONFIG, Nesting::One)),
                "If omitted, swap space is encrypted by default.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            displaced_by: &["boot_disk_profile", "dedicated_local_ssd_profile"],
            rules: &[
                Rule::Clash(
                    &Clash {
                        is: &[],
                        set: &["ephemeral_local_ssd_profile", "boot_disk_profile"],
                        unset: &[],
                        why: "The API holds either this or boot_disk_profile. Remove one of the two.",
                    },
                ),
                Rule::Clash(
                    &Clash {
                        is: &[],
                        set: &[
                            "ephemeral_local_ssd_profile",
                            "dedicated_local_ssd_profile",
                        ],
                        unset: &[],
                        why: "The API holds either this or dedicated_local_ssd_profile. Remove one of the two.",
                    },
                ),
            ],
            ..Field::new(
                "ephemeral_local_ssd_profile",
                Wire::Key("ephemeralLocalSsdProfile"),
                Shape::Nested(Nested::new(&EPHEMERAL_LOCAL_SSD_PROFILE, Nesting::One)),
                "Swap on the local SSD shared with pod ephemeral storage.",
            )
        },
    ],
};
/// `container.SyncRotationConfig`
pub static SYNC_ROTATION_CONFIG: Block = Block {
    description: "SyncRotationConfig is config for secret manager auto rotation.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "enabled",
                Wire::Key("enabled"),
                Shape::Scalar(Scalar::Bool),
                "Whether the rotation is enabled.",
            )
        },
        Field {
            unset: Unset::Computed,
            zero: Zero::Unset,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "rotation_interval",
                Wire::Key("rotationInterval"),
                Shape::Scalar(Scalar::Duration),
                "The interval between two consecutive rotations.",
            )
        },
    ],
};
/// `container.TaintConfig`
pub static TAINT_CONFIG: Block = Block {
    description: "TaintConfig contains the configuration for the taints of the node pool.",
    fields: &[
        Field {
            zero: Zero::Unset,
            removal: Removal::ClearConfigured,
            rules: &[
                Rule::OneOf(&["ARCHITECTURE_TAINT_BEHAVIOR_UNSPECIFIED", "NONE", "ARM"]),
            ],
            ..Field::new(
                "architecture_taint_behavior",
                Wire::Key("architectureTaintBehavior"),
                Shape::Scalar(Scalar::String),
                "Controls architecture tainting behavior.",
            )
        },
    ],
};
/// `container.TimeOfDay`
pub static TIME_OF_DAY: Block = Block {
    description: "Represents a time of day.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "hours",
                Wire::Key("hours"),
                Shape::Scalar(Scalar::Integer),
                "Hours of a day in 24 hour format.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "minutes",
                Wire::Key("minutes"),
                Shape::Scalar(Scalar::Integer),
                "Minutes of an hour.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "nanos",
                Wire::Key("nanos"),
                Shape::Scalar(Scalar::Integer),
                "Fractions of seconds, in nanoseconds.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "seconds",
                Wire::Key("seconds"),
                Shape::Scalar(Scalar::Integer),
                "Seconds of a minute.",
            )
        },
    ],
};
/// `container.TimeWindow`
pub static TIME_WINDOW: Block = Block {
    description: "Represents an arbitrary window of time.",
    fields: &[
        Field {
            zero: Zero::Unset,
            removal: Removal::Clear,
            ..Field::new(
                "end_time",
                Wire::Key("endTime"),
                Shape::Scalar(Scalar::Timestamp),
                "The time that the window ends.",
            )
        },
        Field {
            usage: Usage::Required,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "exclusion_name",
                Wire::Key("$key"),
                Shape::Scalar(Scalar::String),
                "The entry's key in the map.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "exclusion_options",
                Wire::Key("maintenanceExclusionOptions"),
                Shape::Nested(Nested::new(&MAINTENANCE_EXCLUSION_OPTIONS, Nesting::One)),
                "MaintenanceExclusionOptions provides maintenance exclusion related options.",
            )
        },
        Field {
            zero: Zero::Unset,
            removal: Removal::Clear,
            rules: &[Rule::Needed],
            ..Field::new(
                "start_time",
                Wire::Key("startTime"),
                Shape::Scalar(Scalar::Timestamp),
                "The time that the window first starts.",
            )
        },
    ],
};
/// `container.TopologyManager`
pub static TOPOLOGY_MANAGER: Block = Block {
    description: "TopologyManager defines the configuration options for the [`kubelet` Topology Manager component](https://kubernetes.io/docs/tasks/administer-cluster/topology-manager/).",
    fields: &[
        Field {
            unset: Unset::Computed,
            zero: Zero::Unset,
            removal: Removal::ClearConfigured,
            rules: &[
                Rule::Pattern {
                    regex: "^(none|restricted|single-numa-node|best-effort)$",
                    expects: "none, restricted, single-numa-node or best-effort",
                },
            ],
            ..Field::new(
                "policy",
                Wire::Key("policy"),
                Shape::Scalar(Scalar::String),
                "Configures the strategy for resource alignment.",
            )
        },
        Field {
            unset: Unset::Computed,
            zero: Zero::Unset,
            removal: Removal::ClearConfigured,
            rules: &[
                Rule::Pattern {
                    regex: "^(container|pod)$",
                    expects: "container or pod",
                },
            ],
            ..Field::new(
                "scope",
                Wire::Key("scope"),
                Shape::Scalar(Scalar::String),
                "The Topology Manager aligns resources in following scopes: * container * pod The default scope is 'container' if unspecified.",
            )
        },
    ],
};
/// `container.UpdateInfo`
pub static UPDATE_INFO: Block = Block {
    description: "UpdateInfo contains resource (instance groups, etc), status and other intermediate information relevant to a node pool upgrade.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "blue_green_info",
                Wire::Key("blueGreenInfo"),
                Shape::Nested(Nested::new(&BLUE_GREEN_INFO, Nesting::One)),
                "Information of a blue-green upgrade.",
            )
        },
    ],
};
/// `container.UpgradeSettings`
pub static UPGRADE_SETTINGS: Block = Block {
    description: "These upgrade settings control the level of parallelism and the level of disruption caused by an upgrade. maxUnavailable controls the number of nodes that can be simultaneously unavailable. maxSurge controls the number of additional nodes that can be added to the node pool temporarily for the time of the upgrade to increase the number of available nodes. (maxUnavailable + maxSurge) determines the level of parallelism (how many nodes are being upgraded at the same time).",
    fields: &[
        Field {
            unset: Unset::Computed,
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            rules: &[
                Rule::Clash(
                    &Clash {
                        is: &[("strategy", Literal::String("SURGE"))],
                        set: &[],
                        unset: &[],
                        why: "It is for the strategy BLUE_GREEN. Remove it.",
                    },
                ),
            ],
            ..Field::new(
                "blue_green_settings",
                Wire::Key("blueGreenSettings"),
                Shape::Nested(Nested::new(&BLUE_GREEN_SETTINGS, Nesting::One)),
                "Settings for blue-green upgrade strategy.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Omitted,
            removal: Removal::Keep,
            rules: &[
                Rule::Range {
                    min: 0,
                    max: i64::MAX,
                },
                Rule::Clash(
                    &Clash {
                        is: &[("strategy", Literal::String("BLUE_GREEN"))],
                        set: &["max_surge"],
                        unset: &[],
                        why: "It is for the strategy SURGE. Remove it.",
                    },
                ),
            ],
            ..Field::new(
                "max_surge",
                Wire::Key("maxSurge"),
                Shape::Scalar(Scalar::Integer),
                "The maximum number of nodes that can be created beyond the current size of the node pool during the upgrade process.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Omitted,
            removal: Removal::Keep,
            rules: &[
                Rule::Range {
                    min: 0,
                    max: i64::MAX,
                },
                Rule::Clash(
                    &Clash {
                        is: &[("strategy", Literal::String("BLUE_GREEN"))],
                        set: &["max_unavailable"],
                        unset: &[],
                        why: "It is for the strategy SURGE. Remove it.",
                    },
                ),
            ],
            ..Field::new(
                "max_unavailable",
                Wire::Key("maxUnavailable"),
                Shape::Scalar(Scalar::Integer),
                "The maximum number of nodes that can be simultaneously unavailable during the upgrade process.",
            )
        },
        Field {
            unset: Unset::Sends,
            zero: Zero::Unset,
            removal: Removal::Clear,
            default: Some(Literal::String("SURGE")),
            rules: &[
                Rule::OneOf(
                    &[
                        "NODE_POOL_UPDATE_STRATEGY_UNSPECIFIED",
                        "BLUE_GREEN",
                        "SURGE",
                        "SHORT_LIVED",
                    ],
                ),
            ],
            ..Field::new(
                "strategy",
                Wire::Key("strategy"),
                Shape::Scalar(Scalar::String),
                "Update strategy of the node pool.",
            )
        },
    ],
};
/// `container.UpgradeSettings/auto`
pub static UPGRADE_SETTINGS__AUTO: Block = Block {
    description: "These upgrade settings control the level of parallelism and the level of disruption caused by an upgrade. maxUnavailable controls the number of nodes that can be simultaneously unavailable. maxSurge controls the number of additional nodes that can be added to the node pool temporarily for the time of the upgrade to increase the number of available nodes. (maxUnavailable + maxSurge) determines the level of parallelism (how many nodes are being upgraded at the same time).",
    fields: &[
        Field {
            unset: Unset::Computed,
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            rules: &[
                Rule::Clash(
                    &Clash {
                        is: &[("strategy", Literal::String("SURGE"))],
                        set: &[],
                        unset: &[],
                        why: "It is for the strategy BLUE_GREEN. Remove it.",
                    },
                ),
            ],
            ..Field::new(
                "blue_green_settings",
                Wire::Key("blueGreenSettings"),
                Shape::Nested(Nested::new(&BLUE_GREEN_SETTINGS__AUTO, Nesting::One)),
                "Settings for blue-green upgrade strategy.",
            )
        },
        Field {
            unset: Unset::Computed,
            zero: Zero::Omitted,
            removal: Removal::Clear,
            rules: &[
                Rule::Range {
                    min: 0,
                    max: i64::MAX,
                },
                Rule::Clash(
                    &Clash {
                        is: &[("strategy", Literal::String("BLUE_GREEN"))],
                        set: &["max_surge"],
                        unset: &[],
                        why: "It is for the strategy SURGE. Remove it.",
                    },
                ),
            ],
            ..Field::new(
                "max_surge",
                Wire::Key("maxSurge"),
                Shape::Scalar(Scalar::Integer),
                "The maximum number of nodes that can be created beyond the current size of the node pool during the upgrade process.",
            )
        },
        Field {
            unset: Unset::Computed,
            zero: Zero::Omitted,
            removal: Removal::Clear,
            rules: &[
                Rule::Range {
                    min: 0,
                    max: i64::MAX,
                },
                Rule::Clash(
                    &Clash {
                        is: &[("strategy", Literal::String("BLUE_GREEN"))],
                        set: &["max_unavailable"],
                        unset: &[],
                        why: "It is for the strategy SURGE. Remove it.",
                    },
                ),
            ],
            ..Field::new(
                "max_unavailable",
                Wire::Key("maxUnavailable"),
                Shape::Scalar(Scalar::Integer),
                "The maximum number of nodes that can be simultaneously unavailable during the upgrade process.",
            )
        },
        Field {
            unset: Unset::Computed,
            zero: Zero::Unset,
            removal: Removal::ClearConfigured,
            rules: &[
                Rule::OneOf(
                    &[
                        "NODE_POOL_UPDATE_STRATEGY_UNSPECIFIED",
                        "BLUE_GREEN",
                        "SURGE",
                        "SHORT_LIVED",
                    ],
                ),
            ],
            ..Field::new(
                "strategy",
                Wire::Key("strategy"),
                Shape::Scalar(Scalar::String),
                "Update strategy of the node pool.",
            )
        },
    ],
};
/// `container.UserManagedKeysConfig`
pub static USER_MANAGED_KEYS_CONFIG: Block = Block {
    description: "UserManagedKeysConfig holds the resource address to Keys which are used for signing certs and token that are used for communication within cluster.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            change: Change::Replace,
            removal: Removal::Clear,
            ..Field::new(
                "aggregation_ca",
                Wire::Key("aggregationCa"),
                Shape::Scalar(Scalar::String),
                "The Certificate Authority Service caPool to use for the aggregation CA in this cluster.",
            )
        },
        Field {
            zero: Zero::Omitted,
            change: Change::Replace,
            removal: Removal::Clear,
            ..Field::new(
                "cluster_ca",
                Wire::Key("clusterCa"),
                Shape::Scalar(Scalar::String),
                "The Certificate Authority Service caPool to use for the cluster CA in this cluster.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "control_plane_disk_encryption_key",
                Wire::Key("controlPlaneDiskEncryptionKey"),
                Shape::Scalar(Scalar::String),
                "The Cloud KMS cryptoKey to use for Confidential Hyperdisk on the control plane nodes.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "control_plane_disk_encryption_key_versions",
                Wire::Key("controlPlaneDiskEncryptionKeyVersions"),
                Shape::Set(Scalar::String),
                "All of the versions of the Cloud KMS cryptoKey that are used by Confidential Hyperdisks on the control plane nodes.",
            )
        },
        Field {
            zero: Zero::Omitted,
            change: Change::Replace,
            removal: Removal::Clear,
            ..Field::new(
                "etcd_api_ca",
                Wire::Key("etcdApiCa"),
                Shape::Scalar(Scalar::String),
                "Resource path of the Certificate Authority Service caPool to use for the etcd API CA in this cluster.",
            )
        },
        Field {
            zero: Zero::Omitted,
            change: Change::Replace,
            removal: Removal::Clear,
            ..Field::new(
                "etcd_peer_ca",
                Wire::Key("etcdPeerCa"),
                Shape::Scalar(Scalar::String),
                "Resource path of the Certificate Authority Service caPool to use for the etcd peer CA in this cluster.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "gkeops_etcd_backup_encryption_key",
                Wire::Key("gkeopsEtcdBackupEncryptionKey"),
                Shape::Scalar(Scalar::String),
                "Resource path of the Cloud KMS cryptoKey to use for encryption of internal etcd backups.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "service_account_signing_keys",
                Wire::Key("serviceAccountSigningKeys"),
                Shape::Set(Scalar::String),
                "The Cloud KMS cryptoKeyVersions to use for signing service account JWTs issued by this cluster.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "service_account_verification_keys",
                Wire::Key("serviceAccountVerificationKeys"),
                Shape::Set(Scalar::String),
                "The Cloud KMS cryptoKeyVersions to use for verifying service account JWTs issued by this cluster.",
            )
        },
    ],
};
/// `container.VerticalPodAutoscaling`
pub static VERTICAL_POD_AUTOSCALING: Block = Block {
    description: "VerticalPodAutoscaling contains global, per-cluster information required by Vertical Pod Autoscaler to automatically adjust the resources of pods controlled by it.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "enabled",
                Wire::Key("enabled"),
                Shape::Scalar(Scalar::Bool),
                "Enables vertical pod autoscaling.",
            )
        },
    ],
};
/// `container.VirtualNIC`
pub static VIRTUAL_NIC: Block = Block {
    description: "Configuration of gVNIC feature.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "enabled",
                Wire::Key("enabled"),
                Shape::Scalar(Scalar::Bool),
                "Whether gVNIC features are enabled in the node pool.",
            )
        },
    ],
};
/// `container.WindowsNodeConfig`
pub static WINDOWS_NODE_CONFIG: Block = Block {
    description: "Parameters that can be configured on Windows nodes.",
    fields: &[
        Field {
            zero: Zero::Unset,
            removal: Removal::Clear,
            rules: &[
                Rule::OneOf(
                    &[
                        "OS_VERSION_UNSPECIFIED",
                        "OS_VERSION_LTSC2019",
                        "OS_VERSION_LTSC2022",
                    ],
                ),
            ],
            ..Field::new(
                "osversion",
                Wire::Key("osVersion"),
                Shape::Scalar(Scalar::String),
                "OSVersion specifies the Windows node config to be used on the node.",
            )
        },
    ],
};
/// `container.WizSensorConfig`
pub static WIZ_SENSOR_CONFIG: Block = Block {
    description: "Configuration for the Wiz Sensor add-on.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "api_key_secret_uri",
                Wire::Key("apiKeySecretUri"),
                Shape::Scalar(Scalar::String),
                "The GCP Secret Manager URI for the Wiz API key secret.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "enabled",
                Wire::Key("enabled"),
                Shape::Scalar(Scalar::Bool),
                "Whether the Wiz Sensor add-on is enabled for this cluster.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "proxy_secret_uri",
                Wire::Key("proxySecretUri"),
                Shape::Scalar(Scalar::String),
                "The GCP Secret Manager URI for the Wiz proxy configuration.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "registry_secret_uri",
                Wire::Key("registrySecretUri"),
                Shape::Scalar(Scalar::String),
                "The GCP Secret Manager URI for the Wiz registry secret.",
            )
        },
    ],
};
/// `container.WorkloadIdentityConfig`
pub static WORKLOAD_IDENTITY_CONFIG: Block = Block {
    description: "Configuration for the use of Kubernetes Service Accounts in IAM policies.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "workload_pool",
                Wire::Key("workloadPool"),
                Shape::Scalar(Scalar::String),
                "The workload pool to attach all Kubernetes service accounts to.",
            )
        },
    ],
};
/// `container.WorkloadMetadataConfig`
pub static WORKLOAD_METADATA_CONFIG: Block = Block {
    description: "WorkloadMetadataConfig defines the metadata configuration to expose to workloads on the node pool.",
    fields: &[
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            removal: Removal::Keep,
            rules: &[Rule::OneOf(&["MODE_UNSPECIFIED", "GCE_METADATA", "GKE_METADATA"])],
            ..Field::new(
                "mode",
                Wire::Key("mode"),
                Shape::Scalar(Scalar::String),
                "Mode is the configuration for how to expose metadata to workloads running on the node pool.",
            )
        },
    ],
};
/// `container.WritableCgroups`
pub static WRITABLE_CGROUPS: Block = Block {
    description: "Defines writable cgroups configuration.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            removal: Removal::Clear,
            ..Field::new(
                "enabled",
                Wire::Key("enabled"),
                Shape::Scalar(Scalar::Bool),
                "Whether writable cgroups is enabled.",
            )
        },
    ],
};
