resource "kubernetes_config_map_v1" "each" {
  count = length(local.ids)
  data  = { key = var.edition }
  metadata { name = "${var.name}-${count.index}" }
}
