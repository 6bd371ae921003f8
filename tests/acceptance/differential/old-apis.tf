resource "kubernetes_ingress" "example" {
  metadata { name = "site" }
  spec {
    backend {
      service_name = "web"
      service_port = 80
    }
    rule {
      host = "example.com"
      http {
        path {
          path = "/api"
          backend {
            service_name = "api"
            service_port = "http"
          }
        }
      }
    }
    tls { secret_name = "site" }
  }
}

data "kubernetes_ingress" "example" {
  metadata { name = kubernetes_ingress.example.metadata[0].name }
}

resource "kubernetes_cron_job" "example" {
  metadata { name = "nightly" }
  spec {
    schedule = "0 0 1 1 *"
    job_template {
      metadata {}
      spec {
        template {
          metadata {}
          spec {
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

resource "kubernetes_horizontal_pod_autoscaler_v2beta2" "example" {
  metadata { name = "app" }
  spec {
    max_replicas = 3
    scale_target_ref {
      kind = "Deployment"
      name = "app"
    }
    metric {
      type = "Resource"
      resource {
        name = "memory"
        target {
          type          = "AverageValue"
          average_value = "1Gi"
        }
      }
    }
  }
}

resource "kubernetes_pod_disruption_budget" "example" {
  metadata { name = "app" }
  spec {
    min_available = "50%"
    selector { match_labels = { app = "app" } }
  }
}

resource "kubernetes_csi_driver" "example" {
  metadata { name = "disk.example.com" }
  spec { attach_required = true }
}

resource "kubernetes_validating_webhook_configuration" "example" {
  metadata { name = "checks" }
  webhook {
    name                      = "checks.example.com"
    admission_review_versions = ["v1"]
    side_effects              = "None"
    client_config { url = "https://127.0.0.1:1/" }
    rule {
      api_groups   = ["example.com"]
      api_versions = ["v1"]
      operations   = ["CREATE"]
      resources    = ["widgets"]
    }
  }
}

resource "kubernetes_mutating_webhook_configuration" "example" {
  metadata { name = "defaults" }
  webhook {
    name                      = "defaults.example.com"
    admission_review_versions = ["v1"]
    side_effects              = "None"
    client_config { url = "https://127.0.0.1:1/" }
    rule {
      api_groups   = ["example.com"]
      api_versions = ["v1"]
      operations   = ["CREATE"]
      resources    = ["widgets"]
    }
  }
}
