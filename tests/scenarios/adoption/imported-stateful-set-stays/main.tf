variable "ns" {}

resource "kubernetes_namespace_v1" "ns" {
  metadata {
    name = var.ns
  }
}
