resource "google_container_cluster" "example" {
  name                     = "keelson-standard"
  network                  = "default"
  initial_node_count       = 1
  remove_default_node_pool = true
  deletion_protection      = false
  deletion_policy          = "DELETE"
  resource_labels          = { team = "shop", tier = "test" }
  release_channel {
    channel = "REGULAR"
  }
  ip_allocation_policy {
    cluster_ipv4_cidr_block = "/16"
  }
  private_cluster_config {
    enable_private_nodes = true
  }
  master_authorized_networks_config {
    cidr_blocks {
      cidr_block = "198.51.100.0/24"
    }
  }
  addons_config {
    http_load_balancing {
      disabled = false
    }
  }
  maintenance_policy {
    daily_maintenance_window {
      start_time = "04:00"
    }
  }
}

resource "google_container_node_pool" "example" {
  name            = "general"
  cluster         = google_container_cluster.example.id
  node_count      = 2
  deletion_policy = "DELETE"
  management {
    auto_repair = true
  }
  node_config {
    machine_type = "e2-standard-4"
    oauth_scopes = ["cloud-platform"]
    labels       = { tier = "other" }
    taint {
      key    = "dedicated"
      value  = "general"
      effect = "PREFER_NO_SCHEDULE"
    }
    kubelet_config {
      cpu_manager_policy                     = "static"
      cpu_cfs_quota                          = true
      cpu_cfs_quota_period                   = "50ms"
      insecure_kubelet_readonly_port_enabled = "FALSE"
    }
    linux_node_config {
      sysctls = {
        "net.ipv4.tcp_rmem" = "4096 87380 6291456"
      }
    }
  }
}
