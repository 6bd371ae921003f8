variable "ns" {}

resource "kubernetes_labels" "x" {
  api_version = "v1"
  kind        = "ConfigMap"
  metadata {
    name      = "settings"
    namespace = var.ns
  }
  labels = { team = "web" }
}

resource "kubernetes_config_map_v1_data" "x" {
  metadata {
    name      = "settings"
    namespace = var.ns
  }
  data = { colour = "blue" }
}
