variable "ns" {}
variable "debug" { default = null }

resource "kubernetes_manifest" "settings" {
  manifest = {
    apiVersion = "v1"
    kind       = "ConfigMap"
    metadata   = { name = "settings", namespace = var.ns }
    data       = merge({ mode = "a" }, var.debug == null ? {} : { debug = var.debug })
  }
}

resource "kubernetes_reverted_example_com_thing_v1" "one" {
  metadata {
    name      = "one"
    namespace = var.ns
  }
  spec {
    mode  = "a"
    debug = var.debug
  }
}
