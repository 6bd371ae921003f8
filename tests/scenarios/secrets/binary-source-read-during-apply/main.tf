variable "ns" {}
variable "keystore" { default = "/u3+7Q==" }

resource "kubernetes_secret_v1" "original" {
  metadata {
    name      = "original"
    namespace = var.ns
  }
  binary_data = { keystore = var.keystore }
}

data "kubernetes_secret_v1" "original" {
  metadata {
    name      = "original"
    namespace = var.ns
  }
  binary_data = { keystore = "" }
  depends_on  = [kubernetes_secret_v1.original]
}

resource "kubernetes_secret_v1" "copy" {
  metadata {
    name      = "copy"
    namespace = var.ns
  }
  binary_data = data.kubernetes_secret_v1.original.binary_data
}

resource "kubernetes_config_map_v1" "copy" {
  metadata {
    name      = "copy"
    namespace = var.ns
  }
  binary_data = { keystore = data.kubernetes_secret_v1.original.binary_data["keystore"] }
}
