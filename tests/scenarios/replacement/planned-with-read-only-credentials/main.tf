variable "ns" {}
variable "tag" { default = 1 }

resource "kubernetes_manifest" "migrate" {
  manifest = {
    apiVersion = "batch/v1"
    kind       = "Job"
    metadata   = { name = "migrate", namespace = var.ns }
    spec = {
      template = { spec = { restartPolicy = "Never", containers = [{ name = "migrate", image = "registry.invalid/migrate:${var.tag}" }] } }
    }
  }
}
