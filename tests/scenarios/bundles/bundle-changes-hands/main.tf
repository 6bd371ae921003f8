variable "ns" {}
variable "name" { default = "first" }
variable "other" { default = null }

resource "kubernetes_bundle" "x" {
  name      = "hands-${var.name}"
  namespace = var.ns
  paths     = ["app/*.yaml"]
}

resource "kubernetes_bundle" "other" {
  count     = var.other == null ? 0 : 1
  name      = "hands-${var.other}"
  namespace = var.ns
  paths     = ["app/taken.yaml"]
  adopt     = true
}
