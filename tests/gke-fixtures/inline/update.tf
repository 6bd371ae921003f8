resource "google_container_cluster" "inline" {
  name                = "keelson-inline"
  deletion_protection = false
  node_pool {
    name               = "first"
    initial_node_count = 1
    autoscaling {
      min_node_count = 0
      max_node_count = 3
    }
    node_config {
      disk_size_gb = 50
      tags         = ["web"]
      spot         = true
    }
  }
  node_pool {
    name_prefix = "b-"
    node_count  = 2
  }
}

resource "google_container_cluster" "default_pool" {
  name                = "keelson-default-pool"
  initial_node_count  = 1
  deletion_protection = false
  node_config {
    image_type = "cos_containerd"
    kubelet_config {
      cpu_manager_policy = "none"
    }
  }
}
