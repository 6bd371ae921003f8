resource "kubectl_manifest" "each" {
  count             = var.objects
  server_side_apply = true
  yaml_body = yamlencode({
    apiVersion = "bench.example.com/v1"
    kind       = "Thing"
    metadata   = { name = "${var.name}-${count.index}", namespace = "default" }
    spec       = { width = var.edition }
  })
}
