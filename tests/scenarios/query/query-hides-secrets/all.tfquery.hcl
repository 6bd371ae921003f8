list "kubernetes_secret_v1" "all" {
  provider = kubernetes
  config {
    field_selector = "metadata.name!=second"
    namespace      = "NAMESPACE"
  }
}

list "kubernetes_manifest" "all" {
  provider = kubernetes
  config {
    api_version    = "v1"
    kind           = "Secret"
    field_selector = "metadata.name=second"
    namespace      = "NAMESPACE"
  }
}
