variable "ns" {}
variable "extra" {
  type    = any
  default = {}
}

resource "kubernetes_patch" "x" {
  api_version = "patched.example.com/v1"
  kind        = "Shelf"
  metadata {
    name      = "top"
    namespace = var.ns
  }
  patch = {
    spec = merge(var.extra, {
      width = 9
      books = [{ title = "a", "$patch" = "delete" }, { title = "c", pages = 30 }, { title = "d" }]
    })
  }
}
