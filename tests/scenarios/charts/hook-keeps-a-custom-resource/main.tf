variable "ns" { type = string }

resource "kubernetes_bundle" "x" {
  name             = "shop"
  namespace        = var.ns
  create_namespace = true
  paths            = ["${path.module}/app"]
}
