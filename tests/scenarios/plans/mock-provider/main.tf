variable "ns" {}

resource "kubernetes_namespace_v1" "x" {
  metadata { name = var.ns }
}

resource "kubernetes_service_v1" "x" {
  metadata {
    name      = "web"
    namespace = kubernetes_namespace_v1.x.metadata[0].name
  }
  spec {
    port { port = 80 }
  }
}

resource "kubernetes_manifest" "x" {
  manifest = { apiVersion = "v1", kind = "ConfigMap", metadata = { name = "a", namespace = var.ns } }
}

resource "kubernetes_patch" "x" {
  api_version = "v1"
  kind        = "ConfigMap"
  metadata {
    name      = "a"
    namespace = var.ns
  }
  patch = { data = { a = "b" } }
}

resource "kubernetes_wait" "x" {
  api_version = "v1"
  kind        = "Service"
  metadata {
    name      = "web"
    namespace = var.ns
  }
}

data "kubernetes_secret_v1" "x" {
  metadata {
    name      = "a"
    namespace = var.ns
  }
}

data "kubernetes_resource" "x" {
  api_version = "v1"
  kind        = "ConfigMap"
  metadata {
    name      = "a"
    namespace = var.ns
  }
}
