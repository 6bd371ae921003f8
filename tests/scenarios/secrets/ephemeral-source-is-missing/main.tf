variable "ns" {}
variable "revision" { default = 1 }

ephemeral "kubernetes_secret_v1" "source" {
  metadata {
    name      = "source"
    namespace = var.ns
  }
}

resource "kubernetes_secret_v1" "copy" {
  metadata {
    name      = "copy"
    namespace = var.ns
  }
  data_wo          = ephemeral.kubernetes_secret_v1.source.data
  data_wo_revision = var.revision
}
