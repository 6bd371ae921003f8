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
  wait_for_rollout = false
  spec {
    selector {
      match_labels = { app = "app" }
    }
    template {
      metadata {
        labels = { app = "app" }
      }
      spec {
        service_account_name = "elevated"
        container {
          name  = "app"
          image = "registry.invalid/app:1"
          resources {
            requests = { cpu = "100m" }
            limits   = { cpu = "1" }
          }
        }
      }
    }
  }
}
