# A namespace, a CRD and two instances in one apply:
#
#   export KEELSON_CRDS=backups.yaml
#   terraform init && terraform apply

terraform {
  required_providers {
    kubernetes = { source = "terraform.local/keelson/kubernetes" }
  }
}

resource "kubernetes_namespace_v1" "shop" {
  metadata {
    name = "shop"
  }
}

resource "kubernetes_manifest" "definition" {
  manifest = yamldecode(file("${path.module}/backups.yaml"))
}

# As a manifest, with the API's own names.
resource "kubernetes_manifest" "daily" {
  manifest = {
    apiVersion = "example.com/v1"
    kind       = "Backup"
    metadata   = { name = "daily", namespace = kubernetes_namespace_v1.shop.id }
    spec       = { targetName = "orders" }
  }
  depends_on = [kubernetes_manifest.definition]
}

# As a typed resource, which `terraform validate` checks offline.
resource "kubernetes_example_com_backup_v1" "weekly" {
  metadata {
    name      = "weekly"
    namespace = kubernetes_namespace_v1.shop.id
  }
  spec {
    target_name = "orders"
    every       = "week"
    keep        = 4
  }
  depends_on = [kubernetes_manifest.definition]
}
