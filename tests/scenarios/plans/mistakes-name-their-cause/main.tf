variable "ns" {}
variable "kibibytes" { default = 1 }

locals {
  text = replace(format("%${var.kibibytes}s", ""), " ", format("%1024s", ""))
}

resource "kubernetes_manifest" "large" {
  manifest = {
    apiVersion = "v1"
    kind       = "ConfigMap"
    metadata   = { name = var.ns }
    data       = { text = local.text }
  }
}

resource "kubernetes_config_map_v1_data" "large" {
  metadata { name = var.ns }
  data = { text = local.text }
}

resource "kubernetes_manifest" "pruned" {
  manifest = {
    apiVersion = "pruned.example.com/v1"
    kind       = "Thing"
    metadata   = { name = "one", namespace = var.ns }
    spec       = { sise = 1 }
  }
}
