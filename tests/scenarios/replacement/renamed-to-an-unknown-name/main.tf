variable "ns" {}
variable "suffix" { default = "a" }
variable "round" { default = 1 }

resource "terraform_data" "late" {
  input = { suffix = var.suffix, round = var.round }
}

resource "kubernetes_manifest" "settings" {
  manifest = {
    apiVersion = "v1"
    kind       = "ConfigMap"
    metadata   = { name = "settings-${terraform_data.late.output.suffix}", namespace = var.ns }
    data       = { a = "b" }
  }
}
