variable "ns" {}
resource "kubernetes_manifest" "x" {
  manifest = {
    apiVersion = "exact-fraction.example.com/v1", kind = "Thing"
    metadata   = { name = "x", namespace = var.ns }
    spec       = { ratio = 1000000000 / 1024 / 1024 / 1024 }
  }
}
