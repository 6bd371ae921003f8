variable "ns" {}
resource "kubernetes_node_taint" "both" {
  metadata { name = var.ns }
  taint {
    key    = "gpu"
    value  = "a"
    effect = "NoSchedule"
  }
  taint {
    key    = "batch"
    value  = "b"
    effect = "NoSchedule"
  }
}
