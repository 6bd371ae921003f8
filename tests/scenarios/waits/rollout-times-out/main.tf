variable "ns" {}

resource "kubernetes_namespace_v1" "ns" {
  metadata {
    name = var.ns
  }
}

resource "kubernetes_deployment_v1" "x" {
  metadata {
    name      = "app"
    namespace = kubernetes_namespace_v1.ns.metadata[0].name
  }
  timeouts {
    create = "5s"
  }
  spec {
    selector {
      match_labels = { app = "app" }
    }
    template {
      metadata {
        labels = { app = "app" }
      }
      spec {
        container {
          name  = "app"
          image = "registry.invalid/stuck:1"
        }
      }
    }
  }
}
