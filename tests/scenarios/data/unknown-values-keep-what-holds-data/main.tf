variable "ns" {}
variable "round" { default = 1 }
variable "zone" { default = "a" }

resource "terraform_data" "late" {
  input = { round = var.round, ns = var.ns, zone = var.zone }
}

resource "kubernetes_namespace_v1" "shop" {
  metadata { name = terraform_data.late.output.ns }
}

resource "kubernetes_unknown_example_com_thing_v1" "typed" {
  metadata {
    name      = "typed"
    namespace = kubernetes_namespace_v1.shop.metadata[0].name
  }
  spec { zone = terraform_data.late.output.zone }
}

resource "kubernetes_manifest" "untyped" {
  manifest = {
    apiVersion = "unknown.example.com/v1"
    kind       = "Thing"
    metadata   = { name = "untyped", namespace = kubernetes_namespace_v1.shop.metadata[0].name }
    spec       = { zone = terraform_data.late.output.zone }
  }
}

resource "kubernetes_manifest" "claim" {
  manifest = {
    apiVersion = "v1"
    kind       = "PersistentVolumeClaim"
    metadata   = { name = "data", namespace = kubernetes_namespace_v1.shop.metadata[0].name }
    spec       = { storageClassName = terraform_data.late.output.zone, accessModes = ["ReadWriteOnce"], resources = { requests = { storage = "1Gi" } } }
  }
}
