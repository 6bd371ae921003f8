provider "google" { poll_interval = "50ms" }

resource "google_container_cluster" "one" {
  name                = var.name
  initial_node_count  = 1
  deletion_protection = false
}

resource "google_container_node_pool" "each" {
  count      = var.objects
  name       = "pool-${count.index}"
  cluster    = google_container_cluster.one.name
  node_count = 1
  node_config { machine_type = "e2-medium" }
}
