variable "ns" {}
resource "kubernetes_rebound_example_com_thing_v1" "one" {
  metadata {
    name      = "one"
    namespace = var.ns
  }
  spec {
    source { path = "a" }
  }
}
