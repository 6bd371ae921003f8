variable "ns" { type = string }
variable "replicas" {
  type    = number
  default = 0
}
variable "greeting" {
  type    = string
  default = "hello"
}

resource "kubernetes_bundle" "x" {
  name             = "shop"
  namespace        = var.ns
  create_namespace = true
  chart {
    source = "${path.module}/chart"
    values = [yamlencode({ replicas = var.replicas, greeting = var.greeting })]
  }
  rollback = true
  adopt    = true
  timeouts { update = "4s" }
}
