# Only the test server takes these values.

resource "google_container_cluster" "host" {
  name                = "host"
  initial_node_count  = 1
  deletion_protection = false
}

resource "google_container_node_pool" "everything" {
  cluster            = google_container_cluster.host.name
  deletion_policy    = "DELETE"
  initial_node_count = 1
  location           = "us-central1-a"
  max_pods_per_node  = 1
  name               = "example"
  node_count         = 1
  node_locations     = ["us-central1-b"]
  project            = "test-project"
  version            = "1.33"
  autoscaling {
    autoprovisioned = true
    location_policy = "BALANCED"
    max_node_count  = 1
    min_node_count  = 1
  }
  best_effort_provisioning {
    enabled             = true
    min_provision_nodes = 1
  }
  maintenance_policy {
    exclusion_until_end_of_support {
      enabled = true
    }
  }
  management {
    auto_repair  = true
    auto_upgrade = true
  }
  network_config {
    accelerator_network_profile = "example"
    create_pod_range            = true
    datapath_provider           = "LEGACY_DATAPATH"
    enable_private_nodes        = true
    network                     = "example"
    pod_ipv4_cidr_block         = "10.4.0.0/14"
    pod_range                   = "example"
    subnetwork                  = "example"
    additional_node_network_configs {
      network    = "example"
      subnetwork = "example"
    }
    additional_pod_network_configs {
      max_pods_per_node   = 1
      network_attachment  = "example"
      secondary_pod_range = "example"
      subnetwork          = "example"
    }
    network_performance_config {
      total_egress_bandwidth_tier = "TIER_1"
    }
    pod_cidr_overprovision_config {
      disabled = true
    }
  }
  node_config {
    boot_disk_kms_key           = "example"
    consolidation_delay         = "60s"
    disk_size_gb                = 50
    disk_type                   = "example"
    enable_confidential_storage = true
    flex_start                  = true
    gpudirect_strategy          = "RDMA"
    image_type                  = "example"
    labels                      = { example = "example" }
    local_ssd_count             = 1
    local_ssd_encryption_mode   = "STANDARD_ENCRYPTION"
    logging_variant             = "DEFAULT"
    machine_type                = "example"
    max_run_duration            = "60s"
    metadata                    = { example = "example" }
    min_cpu_platform            = "example"
    node_group                  = "example"
    oauth_scopes                = ["cloud-platform"]
    preemptible                 = true
    resource_labels             = { example = "example" }
    resource_manager_tags       = { example = "example" }
    service_account             = "example"
    spot                        = true
    storage_pools               = ["example"]
    tags                        = ["example"]
    advanced_machine_features {
      enable_nested_virtualization = true
      performance_monitoring_unit  = "ARCHITECTURAL"
      threads_per_core             = 1
    }
    boot_disk {
      disk_type              = "example"
      provisioned_iops       = 1
      provisioned_throughput = 1
      size_gb                = 50
    }
    confidential_nodes {
      confidential_instance_type = "SEV"
      enabled                    = true
    }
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
    ephemeral_storage_local_ssd_config {
      data_cache_count      = 1
      ephemeral_capacity_gb = 1
      local_ssd_count       = 1
    }
    fast_socket {
      enabled = true
    }
    gcfs_config {
      enabled = true
    }
    guest_accelerator {
      count              = 1
      gpu_partition_size = "example"
      type               = "example"
      gpu_driver_installation_config {
        gpu_driver_version = "INSTALLATION_DISABLED"
        specific_version   = "example"
      }
      gpu_sharing_config {
        gpu_sharing_strategy       = "TIME_SHARING"
        max_shared_clients_per_gpu = 1
      }
    }
    gvnic {
      enabled = true
    }
    host_maintenance_policy {
      maintenance_interval = "AS_NEEDED"
    }
    kubelet_config {
      allowed_unsafe_sysctls                      = ["example"]
      container_log_max_files                     = 1
      container_log_max_size                      = "example"
      container_log_max_workers                   = 1
      container_log_monitor_interval              = "60s"
      cpu_cfs_quota                               = true
      cpu_cfs_quota_period                        = "60s"
      cpu_manager_policy                          = "static"
      eviction_max_pod_grace_period_seconds       = 1
      image_gc_high_threshold_percent             = 1
      image_gc_low_threshold_percent              = 1
      image_maximum_gc_age                        = "60s"
      image_minimum_gc_age                        = "60s"
      insecure_kubelet_readonly_port_enabled      = "TRUE"
      max_parallel_image_pulls                    = 1
      pod_pids_limit                              = 1
      reserved_system_cpus                        = "example"
      shutdown_grace_period_critical_pods_seconds = 1
      shutdown_grace_period_seconds               = 1
      single_process_oom_kill                     = true
      crash_loop_back_off {
        max_container_restart_period = "example"
      }
      eviction_minimum_reclaim {
        imagefs_available   = "example"
        imagefs_inodes_free = "example"
        memory_available    = "example"
        nodefs_available    = "example"
        nodefs_inodes_free  = "example"
        pid_available       = "example"
      }
      eviction_soft {
        imagefs_available   = "example"
        imagefs_inodes_free = "example"
        memory_available    = "example"
        nodefs_available    = "example"
        nodefs_inodes_free  = "example"
        pid_available       = "example"
      }
      eviction_soft_grace_period {
        imagefs_available   = "example"
        imagefs_inodes_free = "example"
        memory_available    = "example"
        nodefs_available    = "example"
        nodefs_inodes_free  = "example"
        pid_available       = "example"
      }
      memory_manager {
        policy = "Static"
      }
      reserved_resources_config {
        cpu_reserved_millicore = 1
        memory_reserved_mib    = 1
      }
      topology_manager {
        policy = "restricted"
        scope  = "pod"
      }
    }
    linux_node_config {
      cgroup_mode                  = "CGROUP_MODE_V1"
      sysctls                      = { "net.core.somaxconn" = "4096" }
      time_zone                    = "example"
      transparent_hugepage_defrag  = "TRANSPARENT_HUGEPAGE_DEFRAG_ALWAYS"
      transparent_hugepage_enabled = "TRANSPARENT_HUGEPAGE_ENABLED_ALWAYS"
      accurate_time_config {
        enable_ptp_kvm_time_sync = true
      }
      additional_etc_hosts {
        host = "example"
        ip   = "example"
      }
      additional_etc_resolv_conf {
        key   = "example"
        value = ["example"]
      }
      additional_etc_systemd_resolved_conf {
        key   = "example"
        value = ["example"]
      }
      custom_node_init {
        init_script {
          args           = ["example"]
          gcs_generation = 1
          gcs_uri        = "example"
        }
      }
      disk_io_scheduler {
        node_attached_disk_io_scheduler = "example"
        node_system_io_scheduler        = "example"
      }
      hugepages_config {
        hugepage_size_1g = 1
        hugepage_size_2m = 1
      }
      kernel_overrides {
        kernel_commandline_overrides {
          init_on_alloc        = "INIT_ON_ALLOC_OFF"
          spec_rstack_overflow = "SPEC_RSTACK_OVERFLOW_OFF"
        }
        lru_gen {
          enabled    = true
          min_ttl_ms = 1
        }
      }
      node_kernel_module_loading {
        policy = "ENFORCE_SIGNED_MODULES"
      }
      node_vfio_config {
        dma_entry_limit = 1
      }
      swap_config {
        enabled = true
        boot_disk_profile {
          swap_size_gib = 1
        }
        encryption_config {
          disabled = true
        }
      }
    }
    local_nvme_ssd_block_config {
      local_ssd_count = 1
    }
    node_image_config {
      image         = "example"
      image_project = "example"
    }
    reservation_affinity {
      consume_reservation_type = "NO_RESERVATION"
      key                      = "example"
      values                   = ["example"]
    }
    sandbox_config {
      type = "GVISOR"
    }
    secondary_boot_disk_update_strategy {}
    secondary_boot_disks {
      disk_image = "example"
      mode       = "CONTAINER_IMAGE_CACHE"
    }
    shielded_instance_config {
      enable_integrity_monitoring = true
      enable_secure_boot          = true
    }
    sole_tenant_config {
      min_node_cpus = 1
      node_affinity {
        key      = "example"
        operator = "IN"
        values   = ["example"]
      }
    }
    taint {
      effect = "NO_SCHEDULE"
      key    = "example"
      value  = "example"
    }
    taint_config {
      architecture_taint_behavior = "NONE"
    }
    windows_node_config {
      osversion = "OS_VERSION_LTSC2019"
    }
    workload_metadata_config {
      mode = "GCE_METADATA"
    }
  }
  node_drain_config {
    grace_termination_duration            = "60s"
    pdb_timeout_duration                  = "60s"
    respect_pdb_during_node_pool_deletion = true
  }
  placement_policy {
    policy_name  = "example"
    tpu_topology = "example"
    type         = "COMPACT"
  }
  queued_provisioning {
    enabled = true
  }
  timeouts {
    create = "60s"
    update = "60s"
    delete = "60s"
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

resource "google_container_node_pool" "prefixed" {
  name_prefix = "pool-"

  ignore_node_count_changes = true

  cluster     = google_container_cluster.host.name
  autoscaling {
    total_max_node_count = 3
    total_min_node_count = 1
  }
  upgrade_settings {
    max_surge       = 2
    max_unavailable = 1
  }
}

resource "google_container_cluster" "inline" {
  name                = "inline"
  deletion_protection = false
  node_pool {
    initial_node_count = 1
    max_pods_per_node  = 1
    name               = "example"
    node_count         = 1
    node_locations     = ["us-central1-b"]
    version            = "1.33"

    ignore_node_count_changes = true

    autoscaling {
      autoprovisioned = true
      location_policy = "BALANCED"
      max_node_count  = 1
      min_node_count  = 1
    }
    best_effort_provisioning {
      enabled             = true
      min_provision_nodes = 1
    }
    maintenance_policy {
      exclusion_until_end_of_support {
        enabled = true
      }
    }
    management {
      auto_repair  = true
      auto_upgrade = true
    }
    network_config {
      accelerator_network_profile = "example"
      create_pod_range            = true
      datapath_provider           = "LEGACY_DATAPATH"
      enable_private_nodes        = true
      network                     = "example"
      pod_ipv4_cidr_block         = "10.4.0.0/14"
      pod_range                   = "example"
      subnetwork                  = "example"
      additional_node_network_configs {
        network    = "example"
        subnetwork = "example"
      }
      additional_pod_network_configs {
        max_pods_per_node   = 1
        network_attachment  = "example"
        secondary_pod_range = "example"
        subnetwork          = "example"
      }
      network_performance_config {
        total_egress_bandwidth_tier = "TIER_1"
      }
      pod_cidr_overprovision_config {
        disabled = true
      }
    }
    node_drain_config {
      grace_termination_duration            = "60s"
      pdb_timeout_duration                  = "60s"
      respect_pdb_during_node_pool_deletion = true
    }
    placement_policy {
      policy_name  = "example"
      tpu_topology = "example"
      type         = "COMPACT"
    }
    queued_provisioning {
      enabled = true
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
}

# The rest have the alternatives that exclude those above.

resource "google_container_node_pool" "by_percent" {
  name    = "by-percent"
  cluster = google_container_cluster.host.name
  node_config {
    linux_node_config {
      custom_node_init {
        init_script {
          gcp_secret_manager_secret_uri = "example"
        }
      }
      swap_config {
        enabled = true
        boot_disk_profile {
          swap_size_percent = 1
        }
      }
    }
  }
  upgrade_settings {
    strategy = "BLUE_GREEN"
    blue_green_settings {
      standard_rollout_policy {
        batch_percentage = 0.5
      }
    }
  }
}

resource "google_container_node_pool" "dedicated" {
  name    = "dedicated"
  cluster = google_container_cluster.host.name
  node_config {
    linux_node_config {
      swap_config {
        enabled = true
        dedicated_local_ssd_profile {
          disk_count = 1
        }
      }
    }
  }
  upgrade_settings {
    strategy = "BLUE_GREEN"
    blue_green_settings {
      autoscaled_rollout_policy {
        wait_for_drain_duration = "60s"
      }
    }
  }
}

resource "google_container_node_pool" "ephemeral" {
  name    = "ephemeral"
  cluster = google_container_cluster.host.name
  node_config {
    linux_node_config {
      swap_config {
        enabled = true
        ephemeral_local_ssd_profile {
          swap_size_gib = 1
        }
      }
    }
  }
}

resource "google_container_node_pool" "ephemeral_by_percent" {
  name    = "ephemeral-by-percent"
  cluster = google_container_cluster.host.name
  node_config {
    linux_node_config {
      swap_config {
        enabled = true
        ephemeral_local_ssd_profile {
          swap_size_percent = 1
        }
      }
    }
  }
}
