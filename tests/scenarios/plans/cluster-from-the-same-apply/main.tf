variable "ns" {}

variable "kubeconfig" {
  type = string
}

# Stands in for a cluster created in the same run: output is unknown until apply.
resource "terraform_data" "cluster" {
  input = yamldecode(file(var.kubeconfig)).clusters[0].cluster.server
}

provider "kubernetes" {
  config_path = var.kubeconfig
  host        = terraform_data.cluster.output
}

resource "kubernetes_namespace_v1" "ns" {
  metadata {
    name = var.ns
  }
}

resource "kubernetes_manifest" "x" {
  manifest = {
    apiVersion = "v1"
    kind       = "ConfigMap"
    metadata   = { name = "app", namespace = kubernetes_namespace_v1.ns.metadata[0].name }
    data       = { k = "v" }
  }
}
