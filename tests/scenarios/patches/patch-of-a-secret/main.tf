variable "ns" {}
variable "on_destroy" { default = "remove" }

resource "kubernetes_patch" "x" {
  api_version = "v1"
  kind        = "Secret"
  metadata {
    name      = "login"
    namespace = var.ns
  }
  patch      = { stringData = { passphrase = sensitive("patched-value") } }
  on_destroy = var.on_destroy
}
