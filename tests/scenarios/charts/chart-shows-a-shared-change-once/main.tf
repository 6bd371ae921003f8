variable "ns" { type = string }

resource "kubernetes_bundle" "x" {
  name             = "shop"
  namespace        = var.ns
  create_namespace = true
  chart {
    source = "${path.module}/chart"
    values = [yamlencode({ team = "a-private-team" })]
  }
}
