variable "ns" {}
resource "kubernetes_former_example_com_thing_v1" "one" {
  metadata {
    name      = "one"
    namespace = var.ns
  }
  spec {
    match { path = "a" }
  }
}
