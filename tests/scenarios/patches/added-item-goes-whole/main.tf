variable "ns" {}

resource "kubernetes_patch" "sidecar" {
  api_version = "apps/v1"
  kind        = "Deployment"
  metadata {
    name      = "web"
    namespace = var.ns
  }
  patch = { spec = { template = { spec = {
    containers = [{ name = "sidecar", image = "sidecar:1" }, { name = "adopted", image = "adopted:1" }]
  } } } }
}

resource "kubernetes_labels" "tier" {
  api_version = "apps/v1"
  kind        = "Deployment"
  metadata {
    name      = "web"
    namespace = var.ns
  }
  labels = { tier = "front" }
  lifecycle { create_before_destroy = true }
}
