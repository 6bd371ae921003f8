variable "ns" {}
resource "kubernetes_cleanup" "delete_first" {
  api_version    = "v1"
  kind           = "ConfigMap"
  namespace      = var.ns
  label_selector = "left=behind"
}

resource "kubernetes_cleanup" "create_first" {
  api_version    = "v1"
  kind           = "ConfigMap"
  namespace      = var.ns
  label_selector = "left=behind"
  lifecycle { create_before_destroy = true }
}
