# What is on by default.

resource "google_container_cluster" "off" {
  name                  = "off"
  initial_node_count    = 1
  deletion_protection   = false
  enable_shielded_nodes = true
  addons_config {
    cloudrun_config {
      disabled = true
    }
    gce_persistent_disk_csi_driver_config {
      enabled = true
    }
    kubernetes_dashboard {
      disabled = true
    }
  }
  cluster_autoscaling {
    auto_provisioning_defaults {
      shielded_instance_config {
        enable_integrity_monitoring = true
      }
    }
  }
  ip_allocation_policy {
    stack_type = "IPV4"
  }
  maintenance_policy {
    daily_maintenance_window {
      start_time = "03:00"
    }
    maintenance_exclusion {
      exclusion_name = "freeze"
      start_time     = "2030-01-01T00:00:00Z"
      end_time       = "2030-01-02T00:00:00Z"
      exclusion_options {
        scope = "NO_MINOR_OR_NODE_UPGRADES"
      }
    }
  }
  monitoring_config {
    managed_prometheus {
      enabled = true
    }
  }

  resource_usage_export_config {
    enable_resource_consumption_metering = true
    bigquery_destination {
      dataset_id = "usage"
    }
  }
}

resource "google_container_node_pool" "off" {
  name    = "off"
  cluster = google_container_cluster.off.name
  management {
    auto_repair  = true
    auto_upgrade = true
  }
  node_config {
    kubelet_config {
      cpu_cfs_quota = true
    }
  }
}
