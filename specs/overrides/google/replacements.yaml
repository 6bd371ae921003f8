# Where hashicorp/google replaces the resource, as its source has it up to 8.0. A test holds this to its plans.
# A field for which the update's request merely has a place has no evidence: GKE refuses or ignores some of those.
replacements:
  container.AcceleratorConfig:
    replaced: [count, gpu_driver_installation_config, gpu_partition_size, gpu_sharing_config, type]
    evidence:
      gpu_driver_installation_config: &tried Pull request 18493 of magic-modules changed it on a real cluster.
      gpu_sharing_config: *tried
  container.AdvancedMachineFeatures: {replaced: [enable_nested_virtualization, threads_per_core]}
  container.AutoprovisioningNodePoolDefaults: {replaced: [boot_disk_kms_key]}
  container.Cluster:
    replaced: [cluster_ipv4_cidr, confidential_nodes, datapath_provider, dataplane_optimization_mode,
      default_max_pods_per_node, description, enable_autopilot, enable_kubernetes_alpha, enable_tpu, initial_node_count,
      name, network, networking_mode, node_pool, subnetwork]
    evidence:
      node_pool: A pool is added and deleted by the calls that google_container_node_pool makes.
  container.ConfidentialNodes: {replaced: [confidential_instance_type]}
  container.GPUDriverInstallationConfig:
    replaced: [gpu_driver_version]
    evidence:
      gpu_driver_version: *tried
  container.GPUSharingConfig:
    replaced: [gpu_sharing_strategy, max_shared_clients_per_gpu]
    evidence:
      gpu_sharing_strategy: *tried
      max_shared_clients_per_gpu: *tried
  container.IPAllocationPolicy:
    replaced: [cluster_ipv4_cidr_block, cluster_secondary_range_name, services_ipv4_cidr_block,
      services_secondary_range_name]
  container.MasterAuth: {replaced: [client_certificate_config]}
  container.NodeConfig:
    replaced: [advanced_machine_features, boot_disk_kms_key, enable_confidential_storage,
      ephemeral_storage_local_ssd_config, flex_start, guest_accelerator, host_maintenance_policy,
      local_nvme_ssd_block_config, local_ssd_count, local_ssd_encryption_mode, max_run_duration, metadata,
      min_cpu_platform, node_group, oauth_scopes, preemptible, reservation_affinity, sandbox_config,
      secondary_boot_disks, service_account, shielded_instance_config, sole_tenant_config, spot]
  container.NodeNetworkConfig:
    replaced: [accelerator_network_profile, additional_node_network_configs, additional_pod_network_configs,
      create_pod_range, pod_ipv4_cidr_block, pod_range, subnetwork]
  container.NodePool: {replaced: [initial_node_count, max_pods_per_node, name, placement_policy, queued_provisioning]}
  container.PlacementPolicy: {replaced: [policy_name]}
  container.PrivateClusterConfig: {replaced: [master_ipv4_cidr_block, private_endpoint_subnetwork]}
  container.QueuedProvisioning: {replaced: [enabled]}
  container.SoleTenantConfig: {replaced: [node_affinity]}
  container.UserManagedKeysConfig: {replaced: [aggregation_ca, cluster_ca, etcd_api_ca, etcd_peer_ca]}
