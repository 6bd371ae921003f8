list "kubernetes_deployment_v1" "all" {
  provider = kubernetes
  config { namespace = "NAMESPACE" }
}

list "kubernetes_replica_set_v1" "all" {
  provider = kubernetes
  config { namespace = "NAMESPACE" }
}

list "kubernetes_service_v1" "all" {
  provider = kubernetes
  config { namespace = "NAMESPACE" }
}

list "kubernetes_config_map_v1" "all" {
  provider = kubernetes
  config {
    namespace      = "NAMESPACE"
    label_selector = "tier!=scratch"
  }
}
