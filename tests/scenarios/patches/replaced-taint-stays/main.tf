variable "ns" {}

resource "kubernetes_node_taint" "gpu" {
  metadata { name = var.ns }
  taint {
    key    = "gpu"
    value  = "a"
    effect = "NoSchedule"
  }
  lifecycle { create_before_destroy = true }
}
