variable "ns" {}
locals {
  objects = { for object in provider::kubernetes::manifest_decode_multi(file("app.yaml")) : object.kind => object }
}

terraform {
  required_providers {
    kubernetes = { source = "hashicorp/kubernetes" }
  }
}

import {
  for_each = local.objects
  to       = kubernetes_manifest.app[each.key]
  id       = "apiVersion=${each.value.apiVersion},kind=${each.key},namespace=${var.ns},name=app"
}

resource "kubernetes_manifest" "app" {
  for_each = local.objects
  manifest = each.value
}
