resource "google_container_cluster" "beta" {
  provider            = google-beta
  name                = "beta"
  initial_node_count  = 1
  deletion_protection = false
  target_node_version = "1.33"
  addons_config {
    istio_config {
      auth     = "AUTH_MUTUAL_TLS"
      disabled = false
    }
    kalm_config {
      enabled = false
    }
  }
  binary_authorization {
    policy_bindings {
      name = "other"
    }
  }
  cluster_telemetry {
    type = "ENABLED"
  }
  ip_allocation_policy {
    allow_route_overlap = true
  }
  node_pool_defaults {
    node_config_defaults {
      host_maintenance_policy {
        maintenance_interval = "PERIODIC"
        opportunistic_maintenance_strategy {
          maintenance_availability_window = "90s"
          min_nodes_per_pool              = 2
          node_idle_time_window           = "90s"
        }
      }
    }
  }
  node_pool_upgrade_concurrency_config {
    max_count = 2
  }
  pod_security_policy_config {
    enabled = false
  }
  protect_config {
    workload_vulnerability_mode = "BASIC"
    workload_config {
      audit_mode = "BASIC"
    }
  }
  schedule_upgrade_config {
    enabled = true
  }
  tpu_config {
    enabled                = false
    ipv4_cidr_block        = "other"
    use_service_networking = false
  }
  workload_alts_config {
    enable_alts = false
  }
  workload_certificates {
    enable_certificates = false
  }
  workload_identity_config {
    identity_namespace = "other"
    identity_provider  = "other"
  }
}

resource "google_container_node_pool" "beta" {
  provider = google-beta
  name     = "beta"
  cluster  = google_container_cluster.beta.name
  network_config {
    additional_node_network_configs {
      stack_type = "IPV4"
    }
    network_performance_config {
      external_ip_egress_bandwidth_tier = "TIER_1"
    }
  }
  node_config {
    ephemeral_storage_config {
      local_ssd_count = 1
    }
    guest_accelerator {
      type                            = "example"
      count                           = 1
      max_time_shared_clients_per_gpu = 2
    }
    host_maintenance_policy {
      maintenance_interval = "AS_NEEDED"
      opportunistic_maintenance_strategy {
        maintenance_availability_window = "60s"
        min_nodes_per_pool              = 1
        node_idle_time_window           = "60s"
      }
    }
    sandbox_config {
      sandbox_type = "example"
    }
    workload_metadata_config {
      node_metadata = "EXPOSE"
    }
  }
}
