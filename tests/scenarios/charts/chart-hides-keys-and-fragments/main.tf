variable "ns" { type = string }
variable "values" { default = "{}" }

resource "kubernetes_bundle" "x" {
  name             = "shop"
  namespace        = var.ns
  create_namespace = true
  adopt            = true
  chart {
    source    = "${path.module}/chart"
    values_wo = var.values
  }
}
