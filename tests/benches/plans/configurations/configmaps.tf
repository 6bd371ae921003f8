resource "kubernetes_config_map_v1" "each" {
  count = var.objects
  data  = { key = var.edition }
  metadata { name = "${var.name}-${count.index}" }
}
