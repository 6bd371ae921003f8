variable "ns" {}
variable "hardened" { default = false }

import {
  for_each = toset(["kubectl", "helm"])
  to       = kubernetes_adopted_example_com_thing_v1.by[each.key]
  id       = "${var.ns}/${each.key}"
}

resource "kubernetes_adopted_example_com_thing_v1" "by" {
  for_each = toset(["kubectl", "helm"])
  metadata {
    name      = each.key
    namespace = var.ns
  }
  spec {
    privileged = var.hardened ? null : true
    hosts      = ["a"]
    dynamic "rule" {
      for_each = var.hardened ? ["a"] : ["a", "b"]
      content { path = rule.value }
    }
  }
}
