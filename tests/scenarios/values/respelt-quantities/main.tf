variable "ns" {}

resource "kubernetes_namespace_v1" "ns" {
  metadata {
    name = var.ns
  }
}

resource "kubernetes_manifest" "x" {
  manifest = {
    apiVersion = "apps/v1"
    kind       = "Deployment"
    metadata   = { name = "app", namespace = kubernetes_namespace_v1.ns.metadata[0].name }
    spec = {
      selector = { matchLabels = { app = "app" } }
      template = {
        metadata = { labels = { app = "app" } }
        spec = {
          containers = [{
            name      = "app"
            image     = "registry.invalid/app:1"
            resources = { requests = { cpu = "0.5", memory = "1024Mi" }, limits = { cpu = "2000m" } }
          }]
        }
      }
    }
  }
}
