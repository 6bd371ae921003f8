resource "kubernetes_priority_class_v1" "each" {
  count       = var.objects
  value       = 1
  description = "Edition ${var.edition}"
  metadata { name = "${var.name}-${count.index}" }
}
