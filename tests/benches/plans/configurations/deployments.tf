resource "kubernetes_deployment_v1" "each" {
  count            = var.objects
  wait_for_rollout = false
  metadata { name = "${var.name}-${count.index}" }
  spec {
    replicas = 0
    selector { match_labels = { app = var.name } }
    template {
      metadata { labels = { app = var.name } }
      spec {
        container {
          name  = "app"
          image = "registry.invalid/app:${var.edition}"
        }
      }
    }
  }
}
