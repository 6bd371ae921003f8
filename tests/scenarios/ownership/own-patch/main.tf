variable "ns" {}
variable "patched" { default = "shown,hidden,typed" }

resource "kubernetes_bundle" "app" {
  name      = var.ns
  namespace = var.ns
  paths     = ["app.yaml"]
  content   = replace(file("app.yaml"), "name: shown", "name: hidden")
  wait      = false
}

resource "kubernetes_config_map_v1" "typed" {
  metadata {
    name      = "typed"
    namespace = var.ns
  }
  data = { a = "configured" }
}

resource "kubernetes_patch" "of_bundle" {
  for_each    = setsubtract(split(",", var.patched), ["typed", ""])
  api_version = "apps/v1"
  kind        = "Deployment"
  metadata {
    name      = each.key
    namespace = var.ns
  }
  patch = { spec = { replicas = 3, minReadySeconds = null, template = { spec = { containers = [{
    name  = "web"
    args  = ["patched"]
    tty   = true
    env   = [{ name = "A", "$patch" = "delete" }]
    ports = [{ containerPort = 81, "$patch" = "delete" }]
  }] } } } }
  on_destroy = each.key == "hidden" ? "keep" : "restore"
  depends_on = [kubernetes_bundle.app]
}

resource "kubernetes_patch" "of_typed" {
  count       = strcontains(var.patched, "typed") ? 1 : 0
  api_version = "v1"
  kind        = "ConfigMap"
  metadata {
    name      = kubernetes_config_map_v1.typed.metadata[0].name
    namespace = var.ns
  }
  patch = { data = { a = "patched" } }
}
