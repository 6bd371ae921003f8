variable "ns" {}
variable "password" {
  default   = "hunter2"
  sensitive = true
}

resource "kubernetes_deployment_v1" "app" {
  metadata {
    name      = "typed"
    namespace = var.ns
  }
  wait_for_rollout = false
  spec {
    selector { match_labels = { app = "typed" } }
    template {
      metadata { labels = { app = "typed" } }
      spec {
        container {
          name  = "app"
          image = "registry.invalid/app"
          args  = ["--key", var.password]
          env {
            name  = "USER"
            value = "shop"
          }
          env {
            name  = "PASSWORD"
            value = var.password
          }
        }
      }
    }
  }
}

resource "kubernetes_manifest" "app" {
  manifest = {
    apiVersion = "apps/v1"
    kind       = "Deployment"
    metadata   = { name = "untyped", namespace = var.ns }
    spec = {
      selector = { matchLabels = { app = "untyped" } }
      template = {
        metadata = { labels = { app = "untyped" } }
        spec = {
          containers = [{
            name  = "app"
            image = "registry.invalid/app"
            args  = ["--key", var.password]
            env   = [{ name = "USER", value = "shop" }, { name = "PASSWORD", value = var.password }]
          }]
        }
      }
    }
  }
}
