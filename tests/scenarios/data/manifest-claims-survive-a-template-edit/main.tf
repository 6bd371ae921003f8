variable "ns" {}
variable "size" { default = "1Gi" }
variable "claim" { default = "data" }
variable "service" { default = "db" }

resource "kubernetes_manifest" "db" {
  manifest = {
    apiVersion = "apps/v1"
    kind       = "StatefulSet"
    metadata   = { name = "db", namespace = var.ns }
    spec = {
      serviceName                          = var.service
      selector                             = { matchLabels = { app = "db" } }
      persistentVolumeClaimRetentionPolicy = { whenDeleted = "Delete" }
      template = {
        metadata = { labels = { app = "db" } }
        spec     = { containers = [{ name = "db", image = "registry.invalid/db" }] }
      }
      volumeClaimTemplates = [{
        metadata = { name = var.claim, labels = { size = var.size } }
        spec     = { accessModes = ["ReadWriteOnce"], resources = { requests = { storage = var.size } } }
      }]
    }
  }
}
