variable "ns" {}

resource "kubernetes_namespace_v1" "ns" {
  metadata {
    name = var.ns
  }
}

resource "kubernetes_default_service_account_v1" "x" {
  metadata {
    name      = "default"
    namespace = kubernetes_namespace_v1.ns.metadata[0].name
  }
  lifecycle {
    ignore_changes = [metadata[0].labels, metadata[0].annotations]
  }
}

resource "kubernetes_labels" "x" {
  metadata {
    name      = "default"
    namespace = kubernetes_namespace_v1.ns.metadata[0].name
  }
  api_version = "v1"
  kind        = "ServiceAccount"
  labels      = { team = "a" }
  depends_on  = [kubernetes_default_service_account_v1.x]
}

resource "kubernetes_annotations" "x" {
  metadata {
    name      = "default"
    namespace = kubernetes_namespace_v1.ns.metadata[0].name
  }
  api_version = "v1"
  kind        = "ServiceAccount"
  annotations = { note = "b" }
  depends_on  = [kubernetes_labels.x]
}
