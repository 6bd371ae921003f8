list "kubernetes_deployment_v1" "all" {
  provider = kubernetes
  config { namespace = "NAMESPACE" }
}

list "kubernetes_service_v1" "all" {
  provider = kubernetes
  config { namespace = "NAMESPACE" }
}

list "kubernetes_manifest" "all" {
  provider = kubernetes
  config {
    api_version = "v1"
    kind        = "ConfigMap"
    namespace   = "NAMESPACE"
  }
}
