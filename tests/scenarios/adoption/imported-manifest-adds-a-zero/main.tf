variable "ns" {}

locals {
  kinds = { Deployment = "apps/v1", NetworkPolicy = "networking.k8s.io/v1", ConfigMap = "v1", ServiceAccount = "v1", Service = "v1" }
}

import {
  for_each = local.kinds
  to       = kubernetes_manifest.app[each.key]
  id       = "apiVersion=${each.value},kind=${each.key},namespace=${var.ns},name=app"
}

resource "kubernetes_manifest" "app" {
  for_each = local.kinds
  manifest = yamldecode(file("app/${each.key}.yaml"))
}
