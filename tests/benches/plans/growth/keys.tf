resource "kubernetes_config_map_v1" "large" {
  data = { for id in local.ids : "${var.edition}-${id}" => var.edition }
  metadata { name = var.name }
}
