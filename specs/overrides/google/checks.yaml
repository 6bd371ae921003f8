# What GKE refuses, beyond a field's own format and range. Something that only hashicorp/google refuses is not here.
checks:
  container.Cluster:
    refuses:
      - {at: remove_default_node_pool, is: {enable_autopilot: true, remove_default_node_pool: true}, why: Autopilot has no default pool. Remove it.}
      - {at: node_pool, is: &autopilot {enable_autopilot: true}, why: Autopilot manages its own pools. Remove it.}
      - {at: default_max_pods_per_node, is: *autopilot, set: [default_max_pods_per_node], why: Autopilot chooses it. Remove it.}
      - {at: enable_shielded_nodes, is: {enable_autopilot: true, enable_shielded_nodes: false}, why: &on Autopilot always has it on. Remove it.}
      - {at: enable_intranode_visibility, is: {enable_autopilot: true, enable_intranode_visibility: false}, why: *on}
      - {at: enable_legacy_abac, is: {enable_autopilot: true, enable_legacy_abac: true}, why: Autopilot has no ABAC. Remove it.}
      - {at: networking_mode, is: {enable_autopilot: true, networking_mode: ROUTES}, why: Autopilot is VPC-native. Remove it.}
      - {at: network_policy, is: {enable_autopilot: true, network_policy.enabled: true}, why: Autopilot enforces network policies by itself. Remove it.}
      - {at: addons_config, is: {enable_autopilot: true, addons_config.network_policy_config.disabled: false}, why: Autopilot enforces network policies by itself. Remove network_policy_config.}
      - {at: addons_config, is: {enable_autopilot: true, addons_config.dns_cache_config.enabled: false}, why: Autopilot always has the DNS cache. Remove dns_cache_config.}
      - {at: cluster_autoscaling, is: {enable_autopilot: true, cluster_autoscaling.enabled: false}, why: Autopilot always provisions nodes. Remove `enabled`.}
      - {at: cluster_autoscaling, is: *autopilot, set: [cluster_autoscaling.resource_limits], why: Autopilot has no resource_limits. Remove them.}
      - {at: node_config, set: [node_pool], why: "It describes the default pool, and with node_pool blocks there is none. Remove it."}
      - {at: skip_node_pool_refresh, is: {skip_node_pool_refresh: true}, set: [node_pool], why: It hides the pools that the node_pool blocks describe. Remove one of the two.}
      - {at: initial_node_count, set: [initial_node_count, node_pool], why: "It is the size of the default pool, and with node_pool blocks there is none. Remove it."}
      - {at: cluster_ipv4_cidr, set: [ip_allocation_policy.cluster_secondary_range_name], why: &twice The pods' range is in ip_allocation_policy already. Remove one of the two.}
      - {at: cluster_ipv4_cidr, set: [ip_allocation_policy.cluster_ipv4_cidr_block], why: *twice}
      - {at: network_policy, is: {network_policy.enabled: true, datapath_provider: ADVANCED_DATAPATH}, why: Dataplane V2 enforces network policies by itself. Remove it.}
  container.AcceleratorConfig: {needs: [type]}
  container.AdditionalIPRangesConfig: {needs: [subnetwork]}
  container.BigQueryDestination: {needs: [dataset_id]}
  container.BlueGreenSettings: {one_of: [[autoscaled_rollout_policy, standard_rollout_policy]]}
  container.BootDiskProfile: &swap_size {one_of: [[swap_size_gib, swap_size_percent]]}
  container.CidrBlock: {needs: [cidr_block]}
  container.DailyMaintenanceWindow: {needs: [start_time]}
  container.DatabaseEncryption:
    refuses:
      - {at: state, is: {state: ENCRYPTED}, unset: [key_name], why: &key Encryption needs a key. Set key_name.}
      - {at: state, is: {state: ALL_OBJECTS_ENCRYPTION_ENABLED}, unset: [key_name], why: *key}
  container.EphemeralLocalSsdProfile: *swap_size
  container.GPUSharingConfig: {needs: [gpu_sharing_strategy, max_shared_clients_per_gpu]}
  container.InitScript:
    one_of: [[gcp_secret_manager_secret_uri, gcs_uri], [gcp_secret_manager_secret_uri, gcs_generation]]
  container.MaintenancePolicy: {one_of: [[daily_maintenance_window, recurring_maintenance_window, recurring_window]]}
  container.NodeAffinity: {needs: [key, operator, values]}
  container.NodePoolAutoscaling:
    refuses:
      - {at: total_max_node_count, set: [total_max_node_count, max_node_count], why: &limits The limits are per zone or in total. Remove one kind.}
      - {at: total_min_node_count, set: [total_min_node_count, min_node_count], why: *limits}
  container.NodeTaint: {needs: [effect, key]}
  container.PubSub:
    refuses:
      - {at: enabled, is: {enabled: true}, unset: [topic], why: Notifications need a topic. Set it.}
  container.RecurringMaintenanceWindow: {needs: [recurrence, window_duration, window_start_time]}
  container.RecurringTimeWindow: {needs: [end_time, recurrence, start_time]}
  container.ResourceLimit: {needs: [maximum, resource_type]}
  container.ResourceUsageExportConfig: {needs: [bigquery_destination]}
  container.SecondaryBootDisk: {needs: [disk_image]}
  container.StandardRolloutPolicy: {one_of: [[batch_node_count, batch_percentage]]}
  container.SwapConfig: {one_of: [[boot_disk_profile, dedicated_local_ssd_profile, ephemeral_local_ssd_profile]]}
  container.TimeWindow: {needs: [start_time]}
  container.UpgradeSettings:
    refuses:
      - {at: max_surge, is: &blue_green {strategy: BLUE_GREEN}, set: [max_surge], why: &surge It is for the strategy SURGE. Remove it.}
      - {at: max_unavailable, is: *blue_green, set: [max_unavailable], why: *surge}
      - {at: blue_green_settings, is: {strategy: SURGE}, why: It is for the strategy BLUE_GREEN. Remove it.}
