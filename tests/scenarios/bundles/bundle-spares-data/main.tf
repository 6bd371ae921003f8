variable "ns" {}
variable "delete_data" { default = false }

resource "kubernetes_bundle" "x" {
  name        = var.ns
  namespace   = var.ns
  paths       = ["app"]
  wait        = false
  delete_data = var.delete_data
}
