- reason: These hooks are now their kinds' `rules`, which typed resources run as before, and manifests and bundles too.
  changes:
    - kubernetes_config_map_v1 hooks = [binary_placeholders]
    - kubernetes_persistent_volume_claim_v1 hooks = [wait_for_claim]
    - kubernetes_secret_v1 hooks = [binary_placeholders, secret_data, text_placeholders, wait_for_service_account_token]
    - kubernetes_service_cidr_v1 hooks = []
    - kubernetes_service_v1 hooks = [wait_for_load_balancer]
    - kubernetes_stateful_set_v1 hooks = [delete_dependents_first, wait_for_stateful_set]
- reason: What hashicorp/google does not see was cleared although nobody had configured it. Now it stays.
  changes:
    - container.CloudRunConfig.load_balancer_type default = LOAD_BALANCER_TYPE_EXTERNAL
    - container.CloudRunConfig.load_balancer_type unset = inherited
    - container.EphemeralStorageLocalSsdConfig.ephemeral_capacity_gb removal = keep
    - container.MaintenancePolicy.disruption_budget seen_beside = [daily_maintenance_window, recurring_window]
    - container.MaintenancePolicy.maintenance_exclusion seen_beside = [daily_maintenance_window, recurring_maintenance_window, recurring_window]
- reason: These steer an upgrade and are no properties of the cluster, so they are sent as hashicorp/google sends them.
  changes:
    - container.Cluster.desired_emulated_version hook = upgrade_end
    - container.Cluster.rollback_safe_upgrade hook = upgrade_option
    - container.RollbackSafeUpgrade.control_plane_soak_duration removal = clear
    - data.google_container_cluster hooks = [client_certificate, closed_port, default_pool, default_scopes, disk_driver, effective_labels, effective_taints, in_seconds, instance_groups, least_version, membership, networking_mode, new_pod_range, no_channel, node_count, node_version, open_end, own_labels, own_taints, own_zone, peered_range, private_endpoint, security_group, terraform_labels, upgrade_end, upgrade_option, upgrade_strategy]
    - google_container_cluster hooks = [client_certificate, closed_port, default_pool, default_scopes, disk_driver, effective_labels, effective_taints, in_seconds, instance_groups, least_version, membership, networking_mode, new_pod_range, no_channel, node_count, node_version, open_end, own_labels, own_taints, own_zone, peered_range, private_endpoint, security_group, terraform_labels, upgrade_end, upgrade_option, upgrade_strategy]
    - google_container_cluster route /min_master_version sends = [{"empty":"\"\"","from":"/min_master_version","to":"/update/desiredMasterVersion"}, {"empty":"{}","from":"/rollbackSafeUpgrade","to":"/update/desiredRollbackSafeUpgrade"}]
    - google_container_cluster route /rollbackSafeUpgrade exists = (default)
    - google_container_cluster.desired_emulated_version removal = clear
    - google_container_cluster.rollback_safe_upgrade removal = clear
- reason: GKE refuses or ignores an update of a pool's GPUs, so it replaces the pool, as with hashicorp/google.
  changes:
    - container.AcceleratorConfig.count change = replace
    - container.AcceleratorConfig.gpu_partition_size change = replace
    - container.AcceleratorConfig.type change = replace
    - container.NodeConfig.guest_accelerator change = replace_members
    - container.NodeConfig.guest_accelerator shape.nested.keys = [type]
- reason: Nothing shows that GKE updates these, and hashicorp/google replaces for them, so a change is refused.
  changes:
    - container.AutoprovisioningNodePoolDefaults.boot_disk_kms_key change = refuse
    - container.ConfidentialNodes.confidential_instance_type change = refuse
    - container.NodeConfig.flex_start change = refuse
    - container.NodeConfig.flex_start disruptive = (default)
    - container.NodeConfig.max_run_duration change = refuse
    - container.NodeConfig.max_run_duration disruptive = (default)
    - container.NodePool.queued_provisioning change = refuse
    - container.QueuedProvisioning.enabled change = refuse
    - google_container_node_pool route /config/flexStart exists = (default)
    - google_container_node_pool route /config/maxRunDuration exists = (default)
    - google_container_node_pool route /queuedProvisioning exists = (default)
- reason: Updates leave out what GKE refuses in them.
  changes:
    - container.BlueGreenSettings.autoscaled_rollout_policy displaced_by = [standard_rollout_policy]
    - container.BlueGreenSettings.standard_rollout_policy displaced_by = [autoscaled_rollout_policy]
    - container.BootDiskProfile.swap_size_gib displaced_by = [swap_size_percent]
    - container.BootDiskProfile.swap_size_percent displaced_by = [swap_size_gib]
    - container.ClusterAutoscaling.auto_provisioning_defaults conversions = [on_autopilot_if_changed]
    - container.EphemeralLocalSsdProfile.swap_size_gib displaced_by = [swap_size_percent]
    - container.EphemeralLocalSsdProfile.swap_size_percent displaced_by = [swap_size_gib]
    - container.InitScript.gcp_secret_manager_secret_uri displaced_by = [gcs_uri, gcs_generation]
    - container.InitScript.gcs_generation displaced_by = [gcp_secret_manager_secret_uri]
    - container.InitScript.gcs_uri displaced_by = [gcp_secret_manager_secret_uri]
    - container.MaintenancePolicy.daily_maintenance_window displaced_by = [recurring_maintenance_window, recurring_window]
    - container.MaintenancePolicy.recurring_maintenance_window displaced_by = [daily_maintenance_window, recurring_window]
    - container.MaintenancePolicy.recurring_window displaced_by = [daily_maintenance_window, recurring_maintenance_window]
    - container.NodeConfig.labels conversions = [{"without_keys":["sandbox.gke.io/"]}]
    - container.NodeConfig.taint conversions = [{"without_keys":["sandbox.gke.io/"]}]
    - container.StandardRolloutPolicy.batch_node_count displaced_by = [batch_percentage]
    - container.StandardRolloutPolicy.batch_percentage displaced_by = [batch_node_count]
    - container.SwapConfig.boot_disk_profile displaced_by = [dedicated_local_ssd_profile, ephemeral_local_ssd_profile]
    - container.SwapConfig.dedicated_local_ssd_profile displaced_by = [boot_disk_profile, ephemeral_local_ssd_profile]
    - container.SwapConfig.ephemeral_local_ssd_profile displaced_by = [boot_disk_profile, dedicated_local_ssd_profile]
- reason: As in hashicorp/google 8.0.
  changes:
    - container.Cluster.dataplane_optimization_mode change = replace
    - container.NodeConfig.node_image_config shape.nested.nesting = one_unbounded
    - container.NodePool.maintenance_policy shape.nested.nesting = one_unbounded
    - container.NodePoolMaintenancePolicy.exclusion_until_end_of_support shape.nested.nesting = one_unbounded
    - container.RecurringMaintenanceWindow.window_duration hook = in_seconds
    - google_container_node_pool route /config/imageType sends = [{"empty":"\"\"","from":"/config/imageType","to":"/update/desiredImageType"}, {"empty":"\"\"","from":"/config/nodeImageConfig/image","to":"/update/desiredImage"}, {"empty":"\"\"","from":"/config/nodeImageConfig/imageProject","to":"/update/desiredImageProject"}]
    - google_container_node_pool route /config/imageType step = image
    - google_container_node_pool route /config/nodeImageConfig/image exists = (default)
    - google_container_node_pool.timeouts.create default = 2h
    - google_container_node_pool.timeouts.delete default = 2h
    - google_container_node_pool.timeouts.update default = 2h
- reason: GKE refuses two members of a one-of, so validation does.
  changes:
    - container.BlueGreenSettings.standard_rollout_policy rules.clash = [{"is":[],"set":["standard_rollout_policy","autoscaled_rollout_policy"],"unset":[],"why":"The API holds either this or autoscaled_rollout_policy. Remove one of the two."}]
    - container.BootDiskProfile.swap_size_percent rules.clash = [{"is":[],"set":["swap_size_percent","swap_size_gib"],"unset":[],"why":"The API holds either this or swap_size_gib. Remove one of the two."}]
    - container.EphemeralLocalSsdProfile.swap_size_percent rules.clash = [{"is":[],"set":["swap_size_percent","swap_size_gib"],"unset":[],"why":"The API holds either this or swap_size_gib. Remove one of the two."}]
    - container.InitScript.gcs_generation rules.clash = [{"is":[],"set":["gcs_generation","gcp_secret_manager_secret_uri"],"unset":[],"why":"The API holds either this or gcp_secret_manager_secret_uri. Remove one of the two."}]
    - container.InitScript.gcs_uri rules.clash = [{"is":[],"set":["gcs_uri","gcp_secret_manager_secret_uri"],"unset":[],"why":"The API holds either this or gcp_secret_manager_secret_uri. Remove one of the two."}]
    - container.MaintenancePolicy.recurring_maintenance_window rules.clash = [{"is":[],"set":["recurring_maintenance_window","daily_maintenance_window"],"unset":[],"why":"The API holds either this or daily_maintenance_window. Remove one of the two."}]
    - container.MaintenancePolicy.recurring_window rules.clash = [{"is":[],"set":["recurring_window","daily_maintenance_window"],"unset":[],"why":"The API holds either this or daily_maintenance_window. Remove one of the two."}, {"is":[],"set":["recurring_window","recurring_maintenance_window"],"unset":[],"why":"The API holds either this or recurring_maintenance_window. Remove one of the two."}]
    - container.StandardRolloutPolicy.batch_percentage rules.clash = [{"is":[],"set":["batch_percentage","batch_node_count"],"unset":[],"why":"The API holds either this or batch_node_count. Remove one of the two."}]
    - container.SwapConfig.dedicated_local_ssd_profile rules.clash = [{"is":[],"set":["dedicated_local_ssd_profile","boot_disk_profile"],"unset":[],"why":"The API holds either this or boot_disk_profile. Remove one of the two."}]
    - container.SwapConfig.ephemeral_local_ssd_profile rules.clash = [{"is":[],"set":["ephemeral_local_ssd_profile","boot_disk_profile"],"unset":[],"why":"The API holds either this or boot_disk_profile. Remove one of the two."}, {"is":[],"set":["ephemeral_local_ssd_profile","dedicated_local_ssd_profile"],"unset":[],"why":"The API holds either this or dedicated_local_ssd_profile. Remove one of the two."}]
- reason: A patch finds a spread constraint by its topology key, as kubectl does. Typed resources do not read it.
  changes:
    - core.v1.PodSpec.topology_spread_constraint shape.nested.patched_by = topology_key
- reason: Removing a GPU's driver block recreated the nodes, where hashicorp/google does nothing. Now the driver stays.
  changes:
    - container.AcceleratorConfig.gpu_driver_installation_config removal = keep
    - container.GPUDriverInstallationConfig.gpu_driver_version removal = clear_in_block
- reason: Notifications are switched off as hashicorp/google does it, which cannot read a cluster without this block.
  changes:
    - container.NotificationConfig.pubsub removal = clear_configured
    - container.NotificationConfig.pubsub unset = standing
- reason: The server puts its default in the place of a zero, so a configured zero was a diff that never went away.
  changes:
    - flowcontrol.v1.FlowSchemaSpec.matching_precedence zero = unset
    - flowcontrol.v1.QueuingConfiguration.hand_size zero = unset
    - flowcontrol.v1.QueuingConfiguration.queue_length_limit zero = unset
    - flowcontrol.v1.QueuingConfiguration.queues zero = unset
    - resource.v1.DeviceSubRequest.count zero = unset
    - resource.v1.ExactDeviceRequest.count zero = unset
