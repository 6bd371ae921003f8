resource "kubernetes_role_binding_v1" "large" {
  metadata { name = var.name }
  role_ref {
    api_group = "rbac.authorization.k8s.io"
    kind      = "ClusterRole"
    name      = "view"
  }
  dynamic "subject" {
    for_each = local.ids
    content {
      kind = "User"
      name = "${var.edition}-${subject.value}"
    }
  }
}
