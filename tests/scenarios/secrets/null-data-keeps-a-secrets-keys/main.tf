variable "ns" {}
variable "keys" {
  type    = map(string)
  default = null
}

resource "kubernetes_secret_v1" "keys" {
  metadata {
    name      = "typed"
    namespace = var.ns
  }
  data = var.keys
}

resource "kubernetes_manifest" "keys" {
  manifest = {
    apiVersion = "v1"
    kind       = "Secret"
    metadata   = { name = "untyped", namespace = var.ns }
    stringData = var.keys
  }
}
