# A cluster, a node pool and a Deployment on them, in one apply. The project and the zone come from GOOGLE_PROJECT and
# GOOGLE_ZONE.

terraform {
  required_providers {
    gke        = { source = "terraform.local/keelson/google" }
    kubernetes = { source = "terraform.local/keelson/kubernetes" }
  }
}

resource "google_container_cluster" "shop" {
  provider                 = gke
  name                     = "shop"
  initial_node_count       = 1
  remove_default_node_pool = true
  deletion_protection      = false
}

resource "google_container_node_pool" "general" {
  provider   = gke
  name       = "general"
  cluster    = google_container_cluster.shop.id
  node_count = 2
  node_config {
    machine_type = "e2-standard-2"
    kubelet_config {
      insecure_kubelet_readonly_port_enabled = false
    }
    linux_node_config {
      sysctls = { "net.core.somaxconn" = 4096 }
    }
  }
}

data "google_client_config" "current" {
  provider = gke
}

provider "kubernetes" {
  host                   = "https://${google_container_cluster.shop.endpoint}"
  token                  = data.google_client_config.current.access_token
  cluster_ca_certificate = base64decode(google_container_cluster.shop.master_auth[0].cluster_ca_certificate)
}

resource "kubernetes_deployment_v1" "storefront" {
  metadata {
    name = "storefront"
  }
  spec {
    selector {
      match_labels = { app = "storefront" }
    }
    template {
      metadata {
        labels = { app = "storefront" }
      }
      spec {
        container {
          name  = "web"
          image = "nginx:1.29"
        }
      }
    }
  }
  depends_on = [google_container_node_pool.general]
}
