# Each service has eight objects.
locals {
  services = toset([for index in range(var.objects / 8) : "service-${index}"])
}

resource "kubernetes_namespace_v1" "own" {
  metadata { name = var.name }
}

resource "kubernetes_config_map_v1" "each" {
  for_each = local.services
  data     = { "settings.json" = jsonencode({ for index in range(40) : "setting_${index}" => sha1("${each.key}${index}") }) }
  metadata {
    name      = each.key
    namespace = kubernetes_namespace_v1.own.id
  }
}

resource "kubernetes_secret_v1" "each" {
  for_each = local.services
  data     = { password = sha256(each.key) }
  metadata {
    name      = each.key
    namespace = kubernetes_namespace_v1.own.id
  }
}

resource "kubernetes_service_account_v1" "each" {
  for_each = local.services
  metadata {
    name      = each.key
    namespace = kubernetes_namespace_v1.own.id
  }
}

resource "kubernetes_role_v1" "each" {
  for_each = local.services
  metadata {
    name      = each.key
    namespace = kubernetes_namespace_v1.own.id
  }
  rule {
    api_groups = [""]
    resources  = ["configmaps"]
    verbs      = ["get", "list", "watch"]
  }
}

resource "kubernetes_role_binding_v1" "each" {
  for_each = local.services
  metadata {
    name      = each.key
    namespace = kubernetes_namespace_v1.own.id
  }
  role_ref {
    api_group = "rbac.authorization.k8s.io"
    kind      = "Role"
    name      = kubernetes_role_v1.each[each.key].metadata[0].name
  }
  subject {
    kind      = "ServiceAccount"
    name      = kubernetes_service_account_v1.each[each.key].metadata[0].name
    namespace = kubernetes_namespace_v1.own.id
  }
}

resource "kubernetes_deployment_v1" "each" {
  for_each         = local.services
  wait_for_rollout = false
  metadata {
    name      = each.key
    namespace = kubernetes_namespace_v1.own.id
  }
  spec {
    replicas = 0
    selector { match_labels = { app = each.key } }
    template {
      metadata { labels = { app = each.key } }
      spec {
        service_account_name = kubernetes_service_account_v1.each[each.key].metadata[0].name
        container {
          name  = "app"
          image = "registry.invalid/app:${var.edition}"
          port { container_port = 8080 }
          env_from {
            config_map_ref { name = kubernetes_config_map_v1.each[each.key].metadata[0].name }
          }
          env_from {
            secret_ref { name = kubernetes_secret_v1.each[each.key].metadata[0].name }
          }
        }
      }
    }
  }
}

resource "kubernetes_service_v1" "each" {
  for_each = local.services
  metadata {
    name      = each.key
    namespace = kubernetes_namespace_v1.own.id
  }
  spec {
    selector = { app = each.key }
    port {
      port        = 80
      target_port = 8080
    }
  }
}

resource "kubernetes_ingress_v1" "each" {
  for_each = local.services
  metadata {
    name      = each.key
    namespace = kubernetes_namespace_v1.own.id
  }
  spec {
    default_backend {
      service {
        name = kubernetes_service_v1.each[each.key].metadata[0].name
        port { number = 80 }
      }
    }
  }
}
