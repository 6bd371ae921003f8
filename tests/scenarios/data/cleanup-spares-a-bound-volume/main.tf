variable "ns" { type = string }

resource "kubernetes_cleanup" "volumes" {
  api_version    = "v1"
  kind           = "PersistentVolume"
  label_selector = "case=${var.ns}"
  timeouts { delete = "3s" }
}
