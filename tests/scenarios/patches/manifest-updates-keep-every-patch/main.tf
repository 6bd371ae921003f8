variable "ns" {}
variable "tag" { default = "1" }

resource "kubernetes_manifest" "app" {
  manifest = {
    apiVersion = "apps/v1"
    kind       = "Deployment"
    metadata   = { name = "app", namespace = var.ns }
    spec = {
      selector = { matchLabels = { app = "app" } }
      template = {
        metadata = { labels = { app = "app" } }
        spec     = { containers = [{ name = "app", image = "registry.invalid/app:${var.tag}", env = [{ name = "OWN", value = "1" }] }] }
      }
    }
  }
}

resource "kubernetes_manifest" "keys" {
  manifest = {
    apiVersion = "v1"
    kind       = "Secret"
    metadata   = { name = "app", namespace = var.ns }
    stringData = { own = var.tag }
  }
}

resource "kubernetes_labels" "team" {
  api_version = "apps/v1"
  kind        = "Deployment"
  metadata {
    name      = "app"
    namespace = var.ns
  }
  labels     = { team = "a" }
  depends_on = [kubernetes_manifest.app]
}

resource "kubernetes_annotations" "team" {
  api_version = "apps/v1"
  kind        = "Deployment"
  metadata {
    name      = "app"
    namespace = var.ns
  }
  template_annotations = { team = "a" }
  depends_on           = [kubernetes_manifest.app]
}

resource "kubernetes_env" "team" {
  api_version = "apps/v1"
  kind        = "Deployment"
  metadata {
    name      = "app"
    namespace = var.ns
  }
  container = "app"
  env {
    name  = "TEAM"
    value = "a"
  }
  depends_on = [kubernetes_manifest.app]
}

resource "kubernetes_secret_v1_data" "team" {
  metadata {
    name      = "app"
    namespace = var.ns
  }
  data       = { team = "a" }
  depends_on = [kubernetes_manifest.keys]
}
