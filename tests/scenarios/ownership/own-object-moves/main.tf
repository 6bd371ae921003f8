variable "ns" {}
variable "parts" { default = "old,new" }
variable "owners" { default = "old" }
variable "adopt" { default = false }
variable "typed" { default = 1 }

locals {
  map = { for name in ["old", "new", "renamed", "web", "typed"] :
    name => jsonencode({ apiVersion = "v1", kind = "ConfigMap", metadata = { name = name } })
  }
}

resource "kubernetes_bundle" "part" {
  for_each  = toset(split(",", var.parts))
  name      = each.key == "renamed" ? "old" : each.key
  namespace = var.ns
  adopt     = var.adopt
  content = join("\n---\n", compact([
    local.map[each.key == "renamed" ? "old" : each.key],
    strcontains(var.owners, each.key) ? local.map.web : "",
    each.key == "new" && tonumber(var.typed) == 0 ? local.map.typed : "",
  ]))
}

resource "kubernetes_config_map_v1" "typed" {
  count = var.typed
  metadata {
    name      = "typed"
    namespace = var.ns
  }
}
