variable "ns" { type = string }
variable "values" { default = "{}" }
variable "renew" {
  type    = map(list(string))
  default = {}
}

resource "kubernetes_bundle" "x" {
  name             = "shop"
  namespace        = var.ns
  create_namespace = true
  adopt            = true
  renew            = var.renew
  chart {
    source    = "${path.module}/chart"
    values_wo = var.values
  }
}
