resource "kubectl_manifest" "each" {
  count             = var.objects
  server_side_apply = true
  wait_for_rollout  = false
  yaml_body = yamlencode({
    apiVersion = "apps/v1"
    kind       = "Deployment"
    metadata   = { name = "${var.name}-${count.index}", namespace = "default" }
    spec = {
      replicas = 0
      selector = { matchLabels = { app = var.name } }
      template = {
        metadata = { labels = { app = var.name } }
        spec     = { containers = [{ name = "app", image = "registry.invalid/app:${var.edition}" }] }
      }
    }
  })
}
