variable "ns" { type = string }
variable "seed" { default = "sound" }

resource "kubernetes_bundle" "x" {
  name             = "shop"
  namespace        = var.ns
  create_namespace = true
  chart {
    source = "${path.module}/chart"
    values = [yamlencode({ seed = var.seed })]
  }
}
