data "google_client_config" "example" {
  lifecycle {
    postcondition {
      condition     = self.project != null && self.access_token != ""
      error_message = "It read something else."
    }
  }
}

data "google_container_engine_versions" "example" {
  version_prefix = "1."
  lifecycle {
    postcondition {
      condition     = self.latest_master_version == self.valid_master_versions[0] && can(self.release_channel_default_version.REGULAR)
      error_message = "It read something else."
    }
  }
}

resource "google_container_cluster" "example" {
  name                     = "keelson-standard"
  network                  = "default"
  initial_node_count       = 1
  remove_default_node_pool = true
  deletion_protection      = false
  deletion_policy          = "DELETE"
  resource_labels          = { team = "platform" }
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
      cidr_block = "203.0.113.0/24"
    }
  }
  addons_config {
    http_load_balancing {
      disabled = true
    }
  }
  maintenance_policy {
    daily_maintenance_window {
      start_time = "03:00"
    }
  }
}

resource "google_container_node_pool" "example" {
  name            = "general"
  cluster         = google_container_cluster.example.id
  node_count      = 1
  deletion_policy = "DELETE"
  management {
    auto_repair = true
  }
  node_config {
    machine_type = "e2-standard-2"
    oauth_scopes = ["cloud-platform"]
    labels       = { tier = "general" }
    tags         = ["general"]
    taint {
      key    = "dedicated"
      value  = "general"
      effect = "PREFER_NO_SCHEDULE"
    }
    kubelet_config {
      cpu_manager_policy                     = "static"
      cpu_cfs_quota                          = true
      cpu_cfs_quota_period                   = "100ms"
      insecure_kubelet_readonly_port_enabled = "FALSE"
    }
    linux_node_config {
      sysctls = {
        "net.core.somaxconn" = 4096
        "net.ipv4.tcp_rmem"  = "4096 87380 6291456"
      }
    }
  }
}

data "google_container_cluster" "example" {
  name       = google_container_cluster.example.name
  depends_on = [google_container_node_pool.example]
  lifecycle {
    postcondition {
      condition     = self.node_pool[0].name == "general" && self.master_auth[0].cluster_ca_certificate != ""
      error_message = "It read something else."
    }
  }
}
