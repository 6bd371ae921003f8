resource "google_container_cluster" "beta" {
  provider            = google-beta
  name                = "beta"
  initial_node_count  = 1
  deletion_protection = false
  target_node_version = "1.33"
  addons_config {
    istio_config {
      auth     = "AUTH_NONE"
      disabled = true
    }
    kalm_config {
      enabled = true
    }
  }
  binary_authorization {
    policy_bindings {
      name = "example"
    }
  }
  cluster_telemetry {
    type = "DISABLED"
  }
  ip_allocation_policy {
    allow_route_overlap = true
  }
  node_pool_defaults {
    node_config_defaults {
      host_maintenance_policy {
        maintenance_interval = "AS_NEEDED"
        opportunistic_maintenance_strategy {
          maintenance_availability_window = "60s"
          min_nodes_per_pool              = 1
          node_idle_time_window           = "60s"
        }
      }
    }
  }
  node_pool_upgrade_concurrency_config {
    max_count = 1
  }
  pod_security_policy_config {
    enabled = true
  }
  protect_config {
    workload_vulnerability_mode = "DISABLED"
    workload_config {
      audit_mode = "DISABLED"
    }
  }
  tpu_config {
    enabled                = true
    ipv4_cidr_block        = "example"
    use_service_networking = true
  }
  workload_alts_config {
    enable_alts = false
  }
  workload_certificates {
    enable_certificates = true
  }
  workload_identity_config {
    identity_namespace = "example"
    identity_provider  = "example"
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
      max_time_shared_clients_per_gpu = 1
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
      node_metadata = "SECURE"
    }
  }
}
