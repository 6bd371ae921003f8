variable "ns" { type = string }

resource "kubernetes_secret_v1" "first" {
  metadata {
    name      = "first"
    namespace = var.ns
  }
  data = { key = "made-first" }
}

resource "kubernetes_bundle" "x" {
  name             = "shop"
  namespace        = var.ns
  create_namespace = true
  depends_on       = [kubernetes_secret_v1.first]
  chart {
    source = "${path.module}/chart"
  }
}
