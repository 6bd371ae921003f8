resource "helm_release" "all" {
  name  = var.name
  wait  = false
  chart = "./chart"
}
