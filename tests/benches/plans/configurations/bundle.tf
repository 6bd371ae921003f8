# The benchmark fills this file with copies of deployment.yaml.
resource "kubernetes_bundle" "all" {
  name  = var.name
  paths = ["objects.yaml"]
  wait  = false
}
