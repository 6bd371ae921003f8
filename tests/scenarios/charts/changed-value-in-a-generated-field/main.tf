variable "ns" { type = string }
variable "password" { default = "first-password" }
variable "renew" {
  type    = map(list(string))
  default = {}
}

resource "kubernetes_bundle" "x" {
  name             = "shop"
  namespace        = var.ns
  create_namespace = true
  renew            = var.renew
  chart {
    source    = "${path.module}/chart"
    values_wo = yamlencode({ password = var.password })
  }
}
