variable "ns" {}
variable "data" { type = map(string) }

resource "kubernetes_manifest" "settings" {
  for_each = { polite = false, forced = true }
  manifest = {
    apiVersion = "v1"
    kind       = "ConfigMap"
    metadata   = { name = each.key, namespace = var.ns }
    data       = var.data
  }
  field_manager {
    force_conflicts = each.value
  }
}
