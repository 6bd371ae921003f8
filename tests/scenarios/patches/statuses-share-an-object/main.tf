variable "ns" {}
variable "parts" {
  type    = map(string)
  default = { a = "1", b = "1" }
}

resource "kubernetes_status" "part" {
  for_each    = var.parts
  api_version = "statuses.example.com/v1"
  kind        = "Thing"
  metadata {
    name      = "one"
    namespace = var.ns
  }
  status = { (each.key) = each.value }
}
