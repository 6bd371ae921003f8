variable "ns" {}

resource "kubernetes_bundle" "x" {
  name      = var.ns
  namespace = var.ns
  paths     = ["${path.module}/app"]
  adopt     = true
}
