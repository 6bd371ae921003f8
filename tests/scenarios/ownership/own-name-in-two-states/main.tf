variable "ns" {}
variable "stage" {}
variable "home" { default = "prod" }
variable "binds" { default = false }

resource "kubernetes_bundle" "app" {
  name      = var.ns
  namespace = "${var.ns}-${var.home}"
  content = join("\n---\n", compact([
    jsonencode({ apiVersion = "v1", kind = "Secret", metadata = { name = var.stage }, stringData = { a = var.stage } }),
    var.binds ? jsonencode({
      apiVersion = "rbac.authorization.k8s.io/v1"
      kind       = "ClusterRoleBinding"
      metadata   = { name = var.ns }
      roleRef    = { apiGroup = "rbac.authorization.k8s.io", kind = "ClusterRole", name = "view" }
      subjects   = [{ kind = "User", name = var.stage }]
    }) : "",
  ]))
}
