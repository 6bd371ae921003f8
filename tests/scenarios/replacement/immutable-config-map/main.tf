variable "ns" {}

resource "kubernetes_namespace_v1" "ns" {
  metadata {
    name = var.ns
  }
}

resource "kubernetes_config_map_v1" "x" {
  metadata {
    name      = "app"
    namespace = kubernetes_namespace_v1.ns.metadata[0].name
  }
  immutable = true
  data      = { k = "one" }
}
