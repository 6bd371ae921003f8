variable "ns" {}

resource "kubernetes_patch" "x" {
  api_version = "v1"
  kind        = "ConfigMap"
  metadata {
    name      = "settings"
    namespace = var.ns
  }
  patch = { data = { colour = "blue" } }
  lifecycle { create_before_destroy = true }
}
