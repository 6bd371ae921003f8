variable "ns" {}
variable "seconds" { default = 1 }

resource "kubernetes_respelt_example_com_thing_v1" "typed" {
  metadata {
    name      = "typed"
    namespace = var.ns
  }
  spec {
    duration = "2160h"
    seconds  = var.seconds
  }
}

resource "kubernetes_manifest" "untyped" {
  manifest = {
    apiVersion = "respelt.example.com/v1"
    kind       = "Thing"
    metadata   = { name = "untyped", namespace = var.ns }
    spec       = { duration = "2160h", seconds = tonumber(var.seconds) }
  }
}

resource "kubernetes_validating_webhook_configuration_v1" "typed" {
  metadata { name = "${var.ns}-typed" }
  webhook {
    name                      = "check.example.com"
    admission_review_versions = ["v1"]
    side_effects              = "None"
    timeout_seconds           = var.seconds
    client_config {
      ca_bundle = ""
      url       = "https://127.0.0.1:1"
    }
  }
}

resource "kubernetes_manifest" "hook" {
  manifest = {
    apiVersion = "admissionregistration.k8s.io/v1"
    kind       = "ValidatingWebhookConfiguration"
    metadata   = { name = "${var.ns}-untyped" }
    webhooks = [{
      name                    = "check.example.com"
      admissionReviewVersions = ["v1"]
      sideEffects             = "None"
      timeoutSeconds          = tonumber(var.seconds)
      clientConfig            = { caBundle = "", url = "https://127.0.0.1:1" }
    }]
  }
}
