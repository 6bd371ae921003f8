# Only the test server takes these values.

resource "google_container_cluster" "everything" {
  allow_net_admin                          = true
  alpha_cluster_feature_gates              = ["example"]
  autopilot_compatibility_auditing_enabled = true
  autopilot_privileged_admission           = ["example"]
  datapath_provider                        = "LEGACY_DATAPATH"
  dataplane_optimization_mode              = "DISABLED"
  default_max_pods_per_node                = 1
  deletion_policy                          = "DELETE"
  deletion_protection                      = false
  description                              = "example"
  disable_l4_lb_firewall_reconciliation    = true
  enable_autopilot                         = false
  enable_cilium_clusterwide_network_policy = true
  enable_fqdn_network_policy               = false
  enable_intranode_visibility              = true
  enable_kubernetes_alpha                  = true
  enable_l4_ilb_subsetting                 = false
  enable_legacy_abac                       = true
  enable_multi_networking                  = true
  enable_shielded_nodes                    = true
  enable_tpu                               = true
  in_transit_encryption_config             = "IN_TRANSIT_ENCRYPTION_DISABLED"
  initial_node_count                       = 1
  location                                 = "us-central1-a"
  logging_service                          = "none"
  min_master_version                       = "1.33"
  monitoring_service                       = "none"
  name                                     = "example"
  network                                  = "example"
  networking_mode                          = "VPC_NATIVE"
  node_locations                           = ["us-central1-b"]
  node_version                             = "1.33"
  private_ipv6_google_access               = "PRIVATE_IPV6_GOOGLE_ACCESS_DISABLED"
  project                                  = "test-project"
  resource_labels                          = { example = "example" }
  subnetwork                               = "example"
  addons_config {
    agent_sandbox_config {
      enabled = true
    }
    cloudrun_config {
      disabled           = true
      load_balancer_type = "LOAD_BALANCER_TYPE_EXTERNAL"
    }
    config_connector_config {
      enabled = true
    }
    dns_cache_config {
      enabled = true
    }
    gce_persistent_disk_csi_driver_config {
      enabled = true
    }
    gcp_filestore_csi_driver_config {
      enabled = true
    }
    gcs_fuse_csi_driver_config {
      enabled = true
    }
    gke_backup_agent_config {
      enabled = true
    }
    high_scale_checkpointing_config {
      enabled = true
    }
    horizontal_pod_autoscaling {
      disabled = true
    }
    http_load_balancing {
      disabled = true
    }
    kubernetes_dashboard {
      disabled = true
    }
    lustre_csi_driver_config {
      disable_multi_nic         = true
      enable_legacy_lustre_port = true
      enabled                   = true
    }
    network_policy_config {
      disabled = false
    }
    node_readiness_config {
      enabled = true
    }
    parallelstore_csi_driver_config {
      enabled = true
    }
    pod_snapshot_config {
      enabled = true
    }
    ray_operator_config {
      enabled = true
      ray_cluster_logging_config {
        enabled = true
      }
      ray_cluster_monitoring_config {
        enabled = true
      }
    }
    slice_controller_config {
      enabled = true
    }
    slurm_operator_config {
      enabled = true
    }
    stateful_ha_config {
      enabled = true
    }
    wiz_sensor_config {
      api_key_secret_uri  = "example"
      enabled             = true
      proxy_secret_uri    = "example"
      registry_secret_uri = "example"
    }
  }
  ambient_networking_config {
    enabled = true
  }
  anonymous_authentication_config {
    mode = "ENABLED"
  }
  authenticator_groups_config {
    security_group = "example"
  }
  autopilot_cluster_policy_config {
    no_standard_node_pools  = true
    no_system_impersonation = true
    no_system_mutation      = true
    no_unsafe_webhooks      = true
  }
  binary_authorization {
    enabled         = true
    evaluation_mode = "DISABLED"
  }
  cluster_autoscaling {
    auto_provisioning_locations   = ["example"]
    autopilot_general_profile     = "NO_PERFORMANCE"
    autoscaling_profile           = "OPTIMIZE_UTILIZATION"
    default_compute_class_enabled = true
    enabled                       = true
    auto_provisioning_defaults {
      boot_disk_kms_key                      = "example"
      disk_size                              = 50
      disk_type                              = "example"
      image_type                             = "example"
      insecure_kubelet_readonly_port_enabled = "TRUE"
      min_cpu_platform                       = "example"
      oauth_scopes                           = ["cloud-platform"]
      service_account                        = "example"
      management {
        auto_repair  = true
        auto_upgrade = true
      }
      shielded_instance_config {
        enable_integrity_monitoring = true
        enable_secure_boot          = true
      }
      upgrade_settings {
        strategy = "BLUE_GREEN"
        blue_green_settings {
          node_pool_soak_duration = "60s"
          standard_rollout_policy {
            batch_node_count    = 1
            batch_soak_duration = "60s"
          }
        }
      }
    }
    autoprovisioning_restriction_config {
      authorized_service_accounts      = ["example"]
      service_account_permission_check = "DISABLED"
    }
    resource_limits {
      maximum       = 1
      minimum       = 1
      resource_type = "example"
    }
  }
  compliance_posture_config {
    mode = "DISABLED"
    compliance_standards {
      standard = "example"
    }
  }
  confidential_nodes {
    confidential_instance_type = "SEV"
    enabled                    = true
  }
  control_plane_egress {
    mode = "VIA_CONTROL_PLANE"
  }
  control_plane_endpoints_config {
    dns_endpoint_config {
      allow_external_traffic    = true
      enable_k8s_certs_via_dns  = true
      enable_k8s_tokens_via_dns = true
    }
    ip_endpoints_config {
      enabled = true
    }
  }
  cost_management_config {
    enabled = true
  }
  database_encryption {
    key_name = "example"
    state    = "ENCRYPTED"
  }
  default_snat_status {
    disabled = true
  }
  dns_config {
    additive_vpc_scope_dns_domain = "example"
    cluster_dns                   = "PLATFORM_DEFAULT"
    cluster_dns_domain            = "example"
    cluster_dns_scope             = "CLUSTER_SCOPE"
  }
  enable_k8s_beta_apis {
    enabled_apis = ["example"]
  }
  enterprise_config {
    desired_tier = "STANDARD"
  }
  fleet {
    membership_type = "LIGHTWEIGHT"
    project         = "test-project"
  }
  gateway_api_config {
    channel = "CHANNEL_DISABLED"
  }
  gke_auto_upgrade_config {
    patch_mode = "ACCELERATED"
  }
  identity_service_config {
    enabled = true
  }
  ip_allocation_policy {
    cluster_ipv4_cidr_block       = "10.4.0.0/14"
    cluster_secondary_range_name  = "example"
    create_subnetwork             = true
    ipv6_access_type              = "INTERNAL"
    node_ipv4_cidr_block          = "10.4.0.0/14"
    services_ipv4_cidr_block      = "10.4.0.0/14"
    services_secondary_range_name = "example"
    stack_type                    = "IPV4"
    subnetwork_name               = "example"
    tpu_ipv4_cidr_block           = "10.4.0.0/14"
    additional_ip_ranges_config {
      pod_ipv4_range_names = ["example"]
      status               = "ACTIVE"
      subnetwork           = "example"
    }
    additional_pod_ranges_config {
      pod_range_names = ["example"]
    }
    auto_ipam_config {
      enabled = true
    }
    network_tier_config {
      network_tier = "NETWORK_TIER_DEFAULT"
    }
    pod_cidr_overprovision_config {
      disabled = true
    }
  }
  logging_config {
    enable_components = ["SYSTEM_COMPONENTS"]
  }
  maintenance_policy {
    daily_maintenance_window {
      start_time = "03:00"
    }
    disruption_budget {
      minor_version_disruption_interval = "60s"
      patch_version_disruption_interval = "60s"
    }
    maintenance_exclusion {
      exclusion_name = "example"
      start_time     = "2030-01-01T00:00:00Z"
      exclusion_options {
        end_time_behavior = "UNTIL_END_OF_SUPPORT"
        scope             = "NO_UPGRADES"
      }
    }
  }
  managed_machine_learning_diagnostics_config {
    enabled = true
  }
  managed_opentelemetry_config {
    scope = "NONE"
  }
  master_auth {
    client_certificate_config {
      issue_client_certificate = true
    }
  }
  master_authorized_networks_config {
    gcp_public_cidrs_access_enabled      = true
    private_endpoint_enforcement_enabled = true
    cidr_blocks {
      cidr_block   = "192.0.2.0/24"
      display_name = "example"
    }
  }
  mesh_certificates {
    enable_certificates = true
  }
  monitoring_config {
    enable_components = ["SYSTEM_COMPONENTS"]
    advanced_datapath_observability_config {
      enable_metrics = true
      enable_relay   = true
      relay_mode     = "DISABLED"
    }
    managed_prometheus {
      enabled = true
      auto_monitoring_config {
        scope = "ALL"
      }
    }
  }
  network_performance_config {
    total_egress_bandwidth_tier = "TIER_1"
  }
  network_policy {
    enabled  = true
    provider = "CALICO"
  }
  node_creation_config {
    node_creation_mode = "VIA_KUBELET"
  }
  node_pool_auto_config {
    resource_manager_tags = { example = "example" }
    linux_node_config {
      cgroup_mode = "CGROUP_MODE_V1"
      node_kernel_module_loading {
        policy = "ENFORCE_SIGNED_MODULES"
      }
    }
    network_tags {
      tags = ["example"]
    }
    node_kubelet_config {
      insecure_kubelet_readonly_port_enabled = "TRUE"
    }
  }
  node_pool_defaults {
    node_config_defaults {
      insecure_kubelet_readonly_port_enabled = "TRUE"
      logging_variant                        = "DEFAULT"
      containerd_config {
        private_registry_access_config {
          enabled = true
          certificate_authority_domain_config {
            fqdns = ["example"]
            gcp_secret_manager_certificate_config {
              secret_uri = "example"
            }
          }
        }
        registry_hosts {
          server = "example"
          hosts {
            capabilities  = ["HOST_CAPABILITY_PULL"]
            dial_timeout  = "60s"
            host          = "example"
            override_path = true
            ca {
              gcp_secret_manager_secret_uri = "example"
            }
            client {
              cert {
                gcp_secret_manager_secret_uri = "example"
              }
              key {
                gcp_secret_manager_secret_uri = "example"
              }
            }
            header {
              key   = "example"
              value = ["example"]
            }
          }
        }
        writable_cgroups {
          enabled = true
        }
      }
      gcfs_config {
        enabled = true
      }
    }
  }
  notification_config {
    pubsub {
      enabled = true
      topic   = "example"
      filter {
        event_type = ["UPGRADE_AVAILABLE_EVENT"]
      }
    }
  }
  pod_autoscaling {
    hpa_profile = "NONE"
  }
  private_cluster_config {
    enable_private_endpoint     = true
    enable_private_nodes        = true
    master_ipv4_cidr_block      = "172.16.0.0/28"
    private_endpoint_subnetwork = "example"
    master_global_access_config {
      enabled = true
    }
  }
  rbac_binding_config {
    enable_insecure_binding_system_authenticated   = true
    enable_insecure_binding_system_unauthenticated = true
  }
  release_channel {
    channel = "RAPID"
  }
  resource_usage_export_config {
    enable_network_egress_metering       = true
    enable_resource_consumption_metering = true
    bigquery_destination {
      dataset_id = "example"
    }
  }
  schedule_upgrade_config {
    enabled = true
  }
  secret_manager_config {
    enabled = true
    rotation_config {
      enabled           = true
      rotation_interval = "60s"
    }
  }
  secret_sync_config {
    enabled = true
    rotation_config {
      enabled           = true
      rotation_interval = "60s"
    }
  }
  security_posture_config {
    mode               = "DISABLED"
    vulnerability_mode = "VULNERABILITY_DISABLED"
  }
  service_external_ips_config {
    enabled = true
  }
  timeouts {
    create = "60s"
    read   = "60s"
    update = "60s"
    delete = "60s"
  }
  user_managed_keys_config {
    aggregation_ca                    = "example"
    cluster_ca                        = "example"
    control_plane_disk_encryption_key = "example"
    etcd_api_ca                       = "example"
    etcd_peer_ca                      = "example"
    gkeops_etcd_backup_encryption_key = "example"
    service_account_signing_keys      = ["example"]
    service_account_verification_keys = ["example"]
  }
  vertical_pod_autoscaling {
    enabled = true
  }
  workload_identity_config {
    workload_pool = "example"
  }
}

resource "google_container_cluster" "routed" {
  name                = "routed"
  initial_node_count  = 1
  deletion_protection = false
  cluster_ipv4_cidr   = "10.4.0.0/14"

  ignore_node_count_changes = true
  skip_node_pool_refresh    = true

  cluster_autoscaling {
    auto_provisioning_defaults {
      upgrade_settings {
        max_surge       = 1
        max_unavailable = 1
        strategy        = "SURGE"
      }
    }
  }
  maintenance_policy {
    recurring_window {
      end_time   = "2030-01-02T00:00:00Z"
      recurrence = "FREQ=DAILY"
      start_time = "2030-01-01T00:00:00Z"
    }
    maintenance_exclusion {
      exclusion_name = "example"
      start_time     = "2030-01-01T00:00:00Z"
      end_time       = "2030-01-02T00:00:00Z"
    }
  }
}

resource "google_container_cluster" "recurring" {
  name                = "recurring"
  initial_node_count  = 1
  deletion_protection = false
  maintenance_policy {
    recurring_maintenance_window {
      recurrence      = "FREQ=DAILY"
      window_duration = "60s"
      delay_until {
        day   = 1
        month = 1
        year  = 1
      }
      window_start_time {
        hours   = 1
        minutes = 1
        nanos   = 1
        seconds = 1
      }
    }
  }
}

# The rest have the alternatives that exclude those above.

resource "google_container_cluster" "by_percent" {
  name                = "by-percent"
  initial_node_count  = 1
  deletion_protection = false
  cluster_autoscaling {
    auto_provisioning_defaults {
      upgrade_settings {
        strategy = "BLUE_GREEN"
        blue_green_settings {
          standard_rollout_policy {
            batch_percentage    = 0.5
            batch_soak_duration = "60s"
          }
        }
      }
    }
  }
}

resource "google_container_cluster" "autoscaled" {
  name                = "autoscaled"
  initial_node_count  = 1
  deletion_protection = false
  cluster_autoscaling {
    auto_provisioning_defaults {
      upgrade_settings {
        strategy = "BLUE_GREEN"
        blue_green_settings {
          autoscaled_rollout_policy {
            wait_for_drain_duration = "60s"
          }
        }
      }
    }
  }
}
