variable "ns" { type = string }
variable "form" { type = string }

locals {
  data = { "postgres-user" = "postgres" }
  secret = {
    apiVersion = "v1"
    kind       = "Secret"
    metadata   = { name = "db-postgres", namespace = var.ns }
    stringData = local.data
  }
}

resource "kubernetes_secret_v1" "login" {
  count = var.form == "typed" ? 1 : 0
  metadata {
    name      = "db-postgres"
    namespace = var.ns
  }
  data = local.data
}

resource "kubernetes_manifest" "login" {
  count    = var.form == "manifest" ? 1 : 0
  manifest = local.secret
}

resource "kubernetes_bundle" "login" {
  count     = var.form == "bundle" ? 1 : 0
  name      = var.ns
  namespace = var.ns
  content   = yamlencode(local.secret)
}
