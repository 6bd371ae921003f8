# The benchmark writes the chart.
resource "kubernetes_bundle" "all" {
  name = var.name
  wait = false
  chart { source = "./chart" }
}
