variable "ns" {}
variable "typed" { default = "web" }
variable "untyped" { default = "web" }
variable "name" { default = "typed" }
variable "history" { default = 1 }

resource "kubernetes_deployment_v1" "web" {
  metadata {
    name      = "typed"
    namespace = var.ns
  }
  wait_for_rollout = false
  spec {
    selector { match_labels = { app = var.typed } }
    template {
      metadata { labels = { app = "web" } }
      spec {
        container {
          name  = "web"
          image = "registry.invalid/web"
        }
      }
    }
  }
}

resource "kubernetes_manifest" "web" {
  manifest = {
    apiVersion = "apps/v1"
    kind       = "Deployment"
    metadata   = { name = "un${var.name}", namespace = var.ns }
    spec = {
      revisionHistoryLimit = var.history
      selector             = { matchLabels = { app = var.untyped } }
      template = {
        metadata = { labels = { app = "web" } }
        spec     = { containers = [{ name = "web", image = "registry.invalid/web" }] }
      }
    }
  }
}
