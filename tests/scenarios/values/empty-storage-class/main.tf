variable "ns" {}

resource "kubernetes_namespace_v1" "ns" {
  metadata {
    name = var.ns
  }
}

resource "kubernetes_storage_class_v1" "default" {
  metadata {
    name        = var.ns
    annotations = { "storageclass.kubernetes.io/is-default-class" = "true" }
  }
  storage_provisioner = "example.com/none"
}

resource "kubernetes_persistent_volume_claim_v1" "x" {
  metadata {
    name      = "app"
    namespace = kubernetes_namespace_v1.ns.metadata[0].name
  }
  depends_on       = [kubernetes_storage_class_v1.default]
  wait_until_bound = false
  spec {
    access_modes       = ["ReadWriteOnce"]
    storage_class_name = ""
    resources {
      requests = { storage = "1Gi" }
    }
  }
}
