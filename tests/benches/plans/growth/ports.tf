resource "kubernetes_manifest" "large" {
  manifest = {
    apiVersion = "v1"
    kind       = "Service"
    metadata   = { name = var.name, namespace = "default" }
    spec       = { ports = [for id in local.ids : { name = "${var.edition}-${id}", port = id + (var.edition == "a" ? 1 : 30000) }] }
  }
}
