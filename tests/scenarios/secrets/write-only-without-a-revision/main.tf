variable "ns" {}

resource "kubernetes_namespace_v1" "ns" {
  metadata {
    name = var.ns
  }
}

resource "kubernetes_secret_v1" "x" {
  metadata {
    name      = "app"
    namespace = kubernetes_namespace_v1.ns.metadata[0].name
  }
  data_wo = { token = "not-real" }
}
