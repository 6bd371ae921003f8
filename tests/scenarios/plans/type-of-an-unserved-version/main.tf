variable "ns" {}

resource "kubernetes_namespace_v1" "ns" {
  metadata {
    name = var.ns
  }
}

resource "kubernetes_cron_job" "x" {
  metadata {
    name      = "app"
    namespace = kubernetes_namespace_v1.ns.metadata[0].name
  }
  spec {
    schedule = "0 3 1 1 *"
    job_template {
      metadata {}
      spec {
        template {
          metadata {
            labels = { app = "app" }
          }
          spec {
            restart_policy = "Never"
            container {
              name  = "app"
              image = "registry.invalid/app:1"
            }
          }
        }
      }
    }
  }
}
