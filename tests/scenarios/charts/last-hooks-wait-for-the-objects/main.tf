variable "ns" { type = string }

resource "kubernetes_bundle" "x" {
  name      = var.ns
  namespace = var.ns
  paths     = ["${path.module}/app"]
  timeouts { create = "2s" }
}
