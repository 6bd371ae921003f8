variable "ns" {}
variable "tag" { default = 1 }

resource "kubernetes_manifest" "migrate" {
  manifest = {
    apiVersion = "batch/v1"
    kind       = "Job"
    metadata   = { name = "untyped", namespace = var.ns }
    spec = {
      ttlSecondsAfterFinished = 1
      template                = { spec = { restartPolicy = "Never", containers = [{ name = "migrate", image = "registry.invalid/migrate:${var.tag}" }] } }
    }
  }
}

resource "kubernetes_job_v1" "migrate" {
  metadata {
    name      = "typed"
    namespace = var.ns
  }
  wait_for_completion = false
  spec {
    ttl_seconds_after_finished = 1
    template {
      metadata {}
      spec {
        container {
          name  = "migrate"
          image = "registry.invalid/migrate:${var.tag}"
        }
      }
    }
  }
}
