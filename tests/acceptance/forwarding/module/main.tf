# What public GKE modules need: HashiCorp's address, provider_meta, and more of Google than GKE.
terraform {
  required_providers {
    google = { source = "hashicorp/google", version = ">= 7.17.0, < 8" }
  }
  provider_meta "google" { module_name = "keelson/tests/v1" }
}

variable "tuned" { type = bool }

data "google_compute_zones" "all" { region = provider::google::region_from_zone("us-central1-b") }

data "google_container_engine_versions" "here" { location = data.google_compute_zones.all.names[0] }

resource "google_pubsub_topic" "upgrades" {
  name   = "upgrades"
  labels = { tuned = var.tuned }
}

resource "google_container_cluster" "main" {
  name                     = "main"
  location                 = data.google_compute_zones.all.names[0]
  min_master_version       = data.google_container_engine_versions.here.latest_master_version
  initial_node_count       = 1
  remove_default_node_pool = true
  deletion_protection      = false
  notification_config {
    pubsub {
      enabled = true
      topic   = google_pubsub_topic.upgrades.id
    }
  }
}

resource "google_container_node_pool" "workers" {
  name       = "workers"
  cluster    = google_container_cluster.main.id
  node_count = var.tuned ? 2 : 1
}
