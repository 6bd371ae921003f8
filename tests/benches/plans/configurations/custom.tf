resource "kubernetes_bench_example_com_thing_v1" "each" {
  count = var.objects
  metadata { name = "${var.name}-${count.index}" }
  spec { width = var.edition }
}
