variable "ns" {}
resource "kubernetes_upgraded_example_com_thing_v1beta1" "one" {
  metadata {
    name      = "one"
    namespace = var.ns
  }
  spec { size = 1 }
}
