variable "ns" {}
variable "kubeconfig" {}

# The cluster is not known until this is applied.
resource "terraform_data" "cluster" {
  input = var.kubeconfig
}

provider "kubernetes" {
  config_path = terraform_data.cluster.output
}

resource "kubernetes_bundle" "x" {
  name      = var.ns
  namespace = var.ns
  paths     = ["app"]
}
