list "kubernetes_manifest" "all" {
  provider = kubernetes
  config {
    api_version = "apps/v1"
    kind        = "Deployment"
    namespace   = "NAMESPACE"
  }
}

list "kubernetes_listed_example_com_shelf_v1" "all" {
  provider = kubernetes
  config {
    namespace = "NAMESPACE"
  }
}
