# What becomes of a value that the configuration does not have. docs/gke.md has the rule, and a test holds it to
# hashicorp/google's plans.
#
#   clear             hashicorp/google clears it. If it keeps the block around it, we clear what was configured.
#   clear_in_block    The same, but it stays when that block goes, because clearing it is not safe.
#   clear_configured  hashicorp/google keeps or lacks it, and clearing it is safe and in place.
#   keep              hashicorp/google keeps or lacks it, and clearing it would weaken security or break what runs.
#
# What is not listed is `keep` if it is `assigned` or cannot change in place, and otherwise `clear_configured`.
# A block that is cleared stays for the sake of what hashicorp/google does not see in it, if that was never configured.
removals:
  container.AcceleratorConfig:
    clear: [count, gpu_partition_size, gpu_sharing_config, type]
    keep: [gpu_driver_installation_config]
    way_off: {gpu_driver_installation_config: 'Set gpu_driver_version = "DEFAULT", which recreates the nodes.'}
  container.AccurateTimeConfig: {clear: [enable_ptp_kvm_time_sync]}
  container.AdditionalIPRangesConfig: {clear: [pod_ipv4_range_names, status, subnetwork]}
  container.AdditionalPodNetworkConfig: {clear: [secondary_pod_range, subnetwork]}
  container.AdditionalPodRangesConfig: {clear: [pod_range_names]}
  container.AddonsConfig:
    keep: [config_connector_config, gce_persistent_disk_csi_driver_config, gcp_filestore_csi_driver_config,
      gcs_fuse_csi_driver_config, gke_backup_agent_config, http_load_balancing, lustre_csi_driver_config,
      network_policy_config, parallelstore_csi_driver_config]
  container.AdvancedDatapathObservabilityConfig: {clear: [enable_metrics, enable_relay]}
  container.AdvancedMachineFeatures:
    clear: [enable_nested_virtualization, performance_monitoring_unit, threads_per_core]
  container.AuthenticatorGroupsConfig: {clear: [security_group]}
  container.AutoIpamConfig: {clear: [enabled]}
  container.AutoMonitoringConfig: {clear: [scope]}
  container.AutoprovisioningNodePoolDefaults:
    clear: [boot_disk_kms_key, disk_size, disk_type, image_type, min_cpu_platform, service_account,
      shielded_instance_config]
    keep: [insecure_kubelet_readonly_port_enabled, management, oauth_scopes, upgrade_settings]
  container.BigQueryDestination: {clear: [dataset_id]}
  container.BinaryAuthorization: {clear: [enabled], keep: [evaluation_mode]}
  container.BootDiskProfile: {clear: [swap_size_gib, swap_size_percent]}
  container.CertificateAuthorityDomainConfig: {clear: [fqdns, gcp_secret_manager_certificate_config]}
  container.CertificateConfig: {clear: [gcp_secret_manager_secret_uri]}
  container.CertificateConfigPair: {clear: [cert, key]}
  container.CidrBlock: {clear: [cidr_block, display_name]}
  container.ClientCertificateConfig: {clear: [issue_client_certificate]}
  container.CloudRunConfig: {clear: [disabled, load_balancer_type]}
  container.Cluster:
    clear: [allow_net_admin, autopilot_privileged_admission, binary_authorization, description, desired_emulated_version,
      disable_l4_lb_firewall_reconciliation, dns_config, enable_autopilot, enable_cilium_clusterwide_network_policy,
      enable_fqdn_network_policy, enable_k8s_beta_apis, enable_kubernetes_alpha, enable_legacy_abac,
      enable_multi_networking, enable_shielded_nodes, enable_tpu, fleet, in_transit_encryption_config,
      maintenance_policy, min_master_version, network_performance_config, network_policy, pod_security_policy_config,
      resource_labels, resource_usage_export_config, rollback_safe_upgrade, secret_manager_config, secret_sync_config,
      user_managed_keys_config]
    keep: [anonymous_authentication_config, authenticator_groups_config, autopilot_cluster_policy_config,
      cluster_autoscaling, compliance_posture_config, control_plane_egress, control_plane_endpoints_config,
      database_encryption, default_snat_status, enable_intranode_visibility, enterprise_config, identity_service_config,
      ip_allocation_policy, logging_config, master_auth, master_authorized_networks_config, mesh_certificates,
      node_creation_config, private_cluster_config, protect_config, rbac_binding_config, security_posture_config,
      service_external_ips_config, tpu_config, workload_alts_config, workload_certificates, workload_identity_config]
    way_off:
      master_authorized_networks_config: To turn it off, run `gcloud container clusters update --no-enable-master-authorized-networks`.
      private_cluster_config: To turn it off, write the block with `enable_private_nodes` and `enable_private_endpoint` false.
      workload_identity_config: To turn it off, write the block with `workload_pool = ""`.
      authenticator_groups_config: To turn it off, write the block with `security_group = ""`.
      database_encryption: To turn it off, write the block with `state = "DECRYPTED"`.
      binary_authorization: To turn it off, write the block with `evaluation_mode = "DISABLED"`.
      release_channel: To leave the channel, write the block with `channel = "UNSPECIFIED"`.
      node_locations: To leave a zonal cluster only its own zone, write `node_locations = []`.
  container.ClusterAutoscaling:
    clear: [autoscaling_profile, default_compute_class_enabled]
    keep: [auto_provisioning_defaults, enabled, resource_limits]
  container.ClusterNetworkPerformanceConfig: {clear: [total_egress_bandwidth_tier]}
  container.ClusterPolicyConfig:
    clear: [no_standard_node_pools, no_system_impersonation, no_system_mutation, no_unsafe_webhooks]
  container.ConfidentialNodes: {clear: [confidential_instance_type, enabled]}
  container.ConfigConnectorConfig: {clear: [enabled]}
  container.ContainerdConfig: {clear: [private_registry_access_config, registry_hosts, writable_cgroups]}
  container.ControlPlaneEndpointsConfig: {keep: [dns_endpoint_config, ip_endpoints_config]}
  container.CostManagementConfig: {clear: [enabled]}
  container.DNSConfig: {clear: [additive_vpc_scope_dns_domain, cluster_dns, cluster_dns_domain, cluster_dns_scope]}
  container.DNSEndpointConfig: {clear: [allow_external_traffic, enable_k8s_certs_via_dns, enable_k8s_tokens_via_dns]}
  container.DailyMaintenanceWindow: {clear: [start_time]}
  container.DatabaseEncryption: {clear: [key_name]}
  container.DedicatedLocalSsdProfile: {clear: [disk_count]}
  container.DefaultSnatStatus: {clear: [disabled]}
  container.DisruptionBudget: {clear: [minor_version_disruption_interval, patch_version_disruption_interval]}
  container.DnsCacheConfig: {clear: [enabled]}
  container.EncryptionConfig: {clear: [disabled]}
  container.EphemeralLocalSsdProfile: {clear: [swap_size_gib, swap_size_percent]}
  container.EphemeralStorageConfig: {clear: [local_ssd_count]}
  container.EphemeralStorageLocalSsdConfig: {clear: [data_cache_count, local_ssd_count], keep: [ephemeral_capacity_gb]}
  container.EvictionGracePeriod:
    clear: [imagefs_available, imagefs_inodes_free, memory_available, nodefs_available, nodefs_inodes_free,
      pid_available]
  container.EvictionMinimumReclaim:
    clear: [imagefs_available, imagefs_inodes_free, memory_available, nodefs_available, nodefs_inodes_free,
      pid_available]
  container.EvictionSignals:
    clear: [imagefs_available, imagefs_inodes_free, memory_available, nodefs_available, nodefs_inodes_free,
      pid_available]
  container.FastSocket: {clear: [enabled]}
  container.Filter: {clear: [event_type]}
  container.Fleet: {clear: [membership_type, project]}
  container.GCPSecretManagerCertificateConfig: {clear: [secret_uri]}
  container.GPUDriverInstallationConfig: {clear_in_block: [gpu_driver_version]}
  container.GPUSharingConfig: {clear: [gpu_sharing_strategy, max_shared_clients_per_gpu]}
  container.GcePersistentDiskCsiDriverConfig: {clear: [enabled]}
  container.GcfsConfig: {clear: [enabled]}
  container.GcpFilestoreCsiDriverConfig: {clear: [enabled]}
  container.GcsFuseCsiDriverConfig: {clear: [enabled]}
  container.GkeAutoUpgradeConfig: {clear: [patch_mode]}
  container.GkeBackupAgentConfig: {clear: [enabled]}
  container.HorizontalPodAutoscaling: {clear: [disabled]}
  container.HostConfig: {clear: [ca, capabilities, client, dial_timeout, header, host, override_path]}
  container.HostMaintenancePolicy: {clear: [maintenance_interval, opportunistic_maintenance_strategy]}
  container.HttpLoadBalancing: {clear: [disabled]}
  container.HugepagesConfig: {clear: [hugepage_size_1g, hugepage_size_2m]}
  container.IPAllocationPolicy:
    clear: [additional_ip_ranges_config, additional_pod_ranges_config, stack_type]
    keep: [auto_ipam_config, network_tier_config, pod_cidr_overprovision_config]
  container.IdentityServiceConfig: {clear: [enabled]}
  container.K8sBetaAPIConfig: {clear: [enabled_apis]}
  container.LinuxNodeConfig:
    clear: [accurate_time_config, hugepages_config, swap_config, sysctls, transparent_hugepage_defrag]
    clear_in_block: [node_kernel_module_loading]
  container.LocalNvmeSsdBlockConfig: {clear: [local_ssd_count]}
  container.LustreCsiDriverConfig: {clear: [disable_multi_nic, enable_legacy_lustre_port, enabled]}
  container.MaintenanceExclusionOptions: {clear: [end_time_behavior, scope]}
  container.MaintenancePolicy:
    clear: [daily_maintenance_window, disruption_budget, maintenance_exclusion, recurring_window]
    seen_beside:
      disruption_budget: [daily_maintenance_window, recurring_window]
      maintenance_exclusion: [daily_maintenance_window, recurring_maintenance_window, recurring_window]
  container.ManagedPrometheusConfig: {clear: [enabled]}
  container.MasterAuthorizedNetworksConfig: {clear: [cidr_blocks]}
  container.MeshCertificates: {clear: [enable_certificates]}
  container.NetworkPerformanceConfig: {clear: [total_egress_bandwidth_tier]}
  container.NetworkPolicy: {clear: [enabled]}
  container.NetworkPolicyConfig: {clear: [disabled]}
  container.NetworkTags: {clear: [tags]}
  container.NodeAffinity: {clear: [key, operator, values]}
  container.NodeConfig:
    clear: [advanced_machine_features, boot_disk_kms_key, enable_confidential_storage, ephemeral_storage_config,
      ephemeral_storage_local_ssd_config, fast_socket, flex_start, gvnic, host_maintenance_policy,
      local_nvme_ssd_block_config, local_ssd_encryption_mode, max_run_duration, node_group, preemptible,
      reservation_affinity, resource_labels, sandbox_config, secondary_boot_disks, sole_tenant_config, spot,
      storage_pools]
    clear_in_block: [resource_manager_tags, tags, taint]
    # Only a block with a count of 0 asks for that, since it replaces the pool.
    clear_configured: [guest_accelerator]
    keep: [confidential_nodes, windows_node_config, workload_metadata_config]
    way_off:
      guest_accelerator: To replace the pool with one that has no GPUs, write the block with `count = 0`.
  container.NodeConfigDefaults: {keep: [insecure_kubelet_readonly_port_enabled]}
  container.NodeDrainConfig: {clear: [respect_pdb_during_node_pool_deletion]}
  container.NodeKernelModuleLoading: {clear: [policy]}
  container.NodeKubeletConfig:
    clear: [allowed_unsafe_sysctls, container_log_max_files, container_log_max_size, cpu_cfs_quota_period,
      cpu_manager_policy, eviction_max_pod_grace_period_seconds, eviction_minimum_reclaim, eviction_soft,
      eviction_soft_grace_period, image_gc_high_threshold_percent, image_gc_low_threshold_percent, image_maximum_gc_age,
      image_minimum_gc_age, memory_manager, pod_pids_limit, single_process_oom_kill, topology_manager]
    keep: [insecure_kubelet_readonly_port_enabled]
  container.NodeManagement: {clear: [auto_repair, auto_upgrade]}
  container.NodeManagement/auto: {keep: [auto_repair, auto_upgrade]}
  container.NodeNetworkConfig:
    clear: [accelerator_network_profile, additional_pod_network_configs, network_performance_config]
    keep: [pod_cidr_overprovision_config]
  container.NodePool:
    clear: [autoscaling, placement_policy, queued_provisioning]
    keep: [management, name_prefix, node_drain_config, upgrade_settings]
  container.NodePoolAutoConfig: {clear_in_block: [linux_node_config, network_tags, resource_manager_tags]}
  container.NodePoolAutoscaling: {clear: [max_node_count, min_node_count, total_max_node_count, total_min_node_count]}
  container.NodeTaint: {clear: [effect, key, value]}
  container.OpportunisticMaintenanceStrategy:
    clear: [maintenance_availability_window, min_nodes_per_pool, node_idle_time_window]
  container.ParallelstoreCsiDriverConfig: {clear: [enabled]}
  container.PlacementPolicy: {clear: [policy_name, tpu_topology, type]}
  container.PodCIDROverprovisionConfig: {clear: [disabled]}
  container.PodSecurityPolicyConfig: {clear: [enabled]}
  container.PodSnapshotConfig: {clear: [enabled]}
  container.PrivateClusterConfig:
    clear: [enable_private_endpoint, enable_private_nodes]
    keep: [master_global_access_config]
  container.PrivateClusterMasterGlobalAccessConfig: {clear: [enabled]}
  container.PrivateRegistryAccessConfig: {clear: [certificate_authority_domain_config, enabled]}
  container.PubSub: {clear: [enabled, filter, topic]}
  container.QueuedProvisioning: {clear: [enabled]}
  container.RBACBindingConfig:
    clear: [enable_insecure_binding_system_authenticated, enable_insecure_binding_system_unauthenticated]
  container.RayClusterLoggingConfig: {clear: [enabled]}
  container.RayClusterMonitoringConfig: {clear: [enabled]}
  container.RayOperatorConfig: {clear: [enabled]}
  container.RecurringTimeWindow: {clear: [end_time, recurrence, start_time]}
  container.RegistryHeader: {clear: [key, value]}
  container.RegistryHostConfig: {clear: [hosts, server]}
  container.ReservationAffinity: {clear: [consume_reservation_type, key, values]}
  container.ResourceLimit: {clear: [maximum, minimum, resource_type]}
  container.ResourceUsageExportConfig:
    clear: [bigquery_destination, enable_network_egress_metering, enable_resource_consumption_metering]
  container.RollbackSafeUpgrade: {clear: [control_plane_soak_duration]}
  container.RotationConfig: {clear: [enabled]}
  container.SandboxConfig: {clear: [sandbox_type, type]}
  container.SecondaryBootDisk: {clear: [disk_image, mode]}
  container.SecretManagerConfig: {clear: [enabled]}
  container.SecretSyncConfig: {clear: [enabled]}
  container.ServiceExternalIPsConfig: {clear: [enabled]}
  container.ShieldedInstanceConfig: {clear: [enable_integrity_monitoring, enable_secure_boot]}
  container.SliceControllerConfig: {clear: [enabled]}
  container.SoleTenantConfig: {clear: [min_node_cpus, node_affinity]}
  container.StandardRolloutPolicy/auto: {clear: [batch_soak_duration]}
  container.StatefulHAConfig: {clear: [enabled]}
  container.SwapConfig:
    clear: [boot_disk_profile, dedicated_local_ssd_profile, enabled, encryption_config, ephemeral_local_ssd_profile]
  container.SyncRotationConfig: {clear: [enabled]}
  container.TimeWindow: {clear: [end_time, exclusion_options, start_time]}
  container.UpgradeSettings: {clear: [strategy]}
  container.UpgradeSettings/auto: {clear: [max_surge, max_unavailable], clear_configured: [strategy]}
  container.UserManagedKeysConfig:
    clear: [aggregation_ca, cluster_ca, control_plane_disk_encryption_key, etcd_api_ca, etcd_peer_ca,
      gkeops_etcd_backup_encryption_key, service_account_signing_keys, service_account_verification_keys]
  container.VerticalPodAutoscaling: {clear: [enabled]}
  container.VirtualNIC: {clear: [enabled]}
  container.WindowsNodeConfig: {clear: [osversion]}
  container.WorkloadIdentityConfig: {clear: [workload_pool]}
  container.WritableCgroups: {clear: [enabled]}
