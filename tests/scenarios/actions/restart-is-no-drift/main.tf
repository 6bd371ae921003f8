variable "ns" {}
variable "colour" { default = "red" }
variable "selector" { default = "restart=yes" }

locals {
  workload = { for name in ["manifest", "bundled"] : name => {
    apiVersion = "apps/v1"
    kind       = "Deployment"
    metadata   = { name = name, namespace = var.ns, labels = { restart = "yes" } }
    spec = {
      replicas = 0
      selector = { matchLabels = { app = name } }
      template = {
        metadata = { labels = { app = name } }
        spec     = { containers = [{ name = "web", image = "web:${var.colour}" }] }
      }
    }
  } }
}

resource "kubernetes_manifest" "web" {
  manifest = local.workload.manifest
}

resource "kubernetes_bundle" "web" {
  name      = "web"
  namespace = var.ns
  content   = yamlencode(local.workload.bundled)
}

resource "kubernetes_deployment_v1" "web" {
  metadata {
    name      = "typed"
    namespace = var.ns
    labels    = { restart = "yes" }
  }
  spec {
    replicas = 0
    selector { match_labels = { app = "typed" } }
    template {
      metadata { labels = { app = "typed" } }
      spec {
        container {
          name  = "web"
          image = "web:${var.colour}"
        }
      }
    }
  }
}

action "kubernetes_rollout_restart" "all" {
  config {
    kind           = "Deployment"
    label_selector = var.selector
    namespace      = var.ns
  }
}
