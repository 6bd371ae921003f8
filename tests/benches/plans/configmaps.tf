resource "kubernetes_config_map_v1" "each" {
  count = var.objects
  data  = { key = "value" }
  metadata { name = "${var.name}-${count.index}" }
}
