variable "ns" {}
variable "release" { default = "1" }
variable "path" { default = "{.status.observedGeneration}" }

resource "kubernetes_wait" "web" {
  api_version = "apps/v1"
  kind        = "Deployment"
  metadata {
    name      = "web"
    namespace = var.ns
  }
  fields   = { (var.path) = "*" }
  triggers = { release = var.release }
  condition {
    type   = "available"
    status = "true"
  }
  timeouts { update = "1s" }
}
