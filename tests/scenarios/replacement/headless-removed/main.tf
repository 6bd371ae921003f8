variable "ns" {}
variable "address" { default = null }

resource "kubernetes_service_v1" "web" {
  metadata {
    name      = "typed"
    namespace = var.ns
  }
  spec {
    cluster_ip = var.address
    port { port = 80 }
  }
}

resource "kubernetes_manifest" "web" {
  manifest = {
    apiVersion = "v1"
    kind       = "Service"
    metadata   = { name = "untyped", namespace = var.ns }
    spec       = { clusterIP = var.address, ports = [{ port = 80 }] }
  }
}
