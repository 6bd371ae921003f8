terraform {
  required_providers {
    kubernetes = { source = "terraform.local/keelson/kubernetes" }
  }
}

# The cluster comes from KUBE_CONFIG_PATH, or from `config_path` here.
provider "kubernetes" {}

resource "kubernetes_runtime_class_v1" "sandbox" {
  metadata {
    name = "sandbox"
  }
  handler = "runsc"
  overhead {
    pod_fixed = { cpu = "0.25" }
  }
  scheduling {
    node_selector = { sandbox = "true" }
  }
}

resource "kubernetes_priority_class_v1" "customer_facing" {
  metadata {
    name = "customer-facing"
  }
  value = 100000
}

resource "kubernetes_deployment_v1" "web" {
  metadata {
    name = "web"
  }
  spec {
    replicas = 2
    selector {
      match_labels = { app = "web" }
    }
    template {
      metadata {
        labels = { app = "web" }
      }
      spec {
        runtime_class_name  = kubernetes_runtime_class_v1.sandbox.metadata[0].name
        priority_class_name = kubernetes_priority_class_v1.customer_facing.metadata[0].name
        container {
          name  = "web"
          image = "nginx:1.29"
          lifecycle {
            pre_stop {
              sleep {
                seconds = 5
              }
            }
          }
        }
      }
    }
  }
}

resource "kubernetes_bundle" "store" {
  name      = "store"
  namespace = "store"
  paths     = ["${path.module}/store"]
}

resource "kubernetes_bundle" "db" {
  name             = "db"
  namespace        = "data"
  create_namespace = true

  chart {
    source = "${path.module}/database"
    values = [yamlencode({ replicas = 1 })]
  }
}
