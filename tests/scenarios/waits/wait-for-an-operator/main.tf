variable "ns" {}
variable "patience" { default = "90s" }

resource "kubernetes_wait" "x" {
  api_version = "awaited.example.com/v1"
  kind        = "Shelf"
  metadata {
    name      = "top"
    namespace = var.ns
  }
  condition {
    type   = "Ready"
    status = "True"
  }
  timeouts { create = var.patience }
}

output "endpoint" { value = kubernetes_wait.x.status.endpoint }
