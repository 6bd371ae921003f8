variable "ns" {}

resource "kubernetes_namespace_v1" "ns" {
  metadata {
    name = var.ns
  }
}

variable "password" {
  sensitive = true
  default   = "CANARY-one"
}

resource "kubernetes_manifest" "x" {
  manifest = {
    apiVersion = "v1"
    kind       = "Secret"
    metadata   = { name = "app", namespace = kubernetes_namespace_v1.ns.metadata[0].name }
    data       = { password = base64encode(var.password) }
  }
}
