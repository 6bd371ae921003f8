variable "ns" { type = string }

resource "kubernetes_bundle" "x" {
  name             = "shop"
  namespace        = var.ns
  create_namespace = true
  adopt            = true
  chart {
    source = "${path.module}/chart"
  }
}
