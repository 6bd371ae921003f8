variable "ns" {}

resource "kubernetes_bundle" "x" {
  name      = var.ns
  namespace = var.ns
  paths     = ["app.yaml"]
  timeouts { create = "60s" }
}
