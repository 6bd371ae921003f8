variable "ns" { type = string }
variable "kubeconfig" { type = string }

resource "terraform_data" "cluster" {
  input = var.kubeconfig
}

provider "kubernetes" {
  config_path = terraform_data.cluster.output
}

resource "kubernetes_bundle" "x" {
  name             = "shop"
  namespace        = var.ns
  create_namespace = true
  chart {
    source = "${path.module}/chart"
  }
}
