resource "google_container_cluster" "autopilot" {
  name                = "keelson-autopilot"
  location            = "us-central1"
  enable_autopilot    = true
  deletion_protection = false
  node_pool_auto_config {
    network_tags {
      tags = ["second"]
    }
    node_kubelet_config {
      insecure_kubelet_readonly_port_enabled = "FALSE"
    }
  }
}
