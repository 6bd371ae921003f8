resources:
  kubernetes_mutating_webhook_configuration_v1:
    type: admissionregistration.v1.MutatingWebhookConfiguration
    typing: legacy
    identity_version: 1
  kubernetes_mutating_webhook_configuration:
    like: kubernetes_mutating_webhook_configuration_v1
  kubernetes_validating_webhook_configuration_v1:
    type: admissionregistration.v1.ValidatingWebhookConfiguration
    typing: legacy
    identity_version: 1
  kubernetes_validating_webhook_configuration:
    like: kubernetes_validating_webhook_configuration_v1

data_sources:
  kubernetes_mutating_webhook_configuration_v1:
    type: admissionregistration.v1.MutatingWebhookConfiguration

types:
  admissionregistration.v1.MutatingWebhook:
    fields:
      admissionReviewVersions: {usage: optional}
      failurePolicy: {server_default: Fail}
      matchPolicy: {server_default: Equivalent}
      namespaceSelector: {unset: implied}
      objectSelector: {unset: implied}
      reinvocationPolicy: {server_default: Never}
      sideEffects: {usage: optional}
      timeoutSeconds: {server_default: 10}

  admissionregistration.v1.ValidatingWebhook:
    fields:
      admissionReviewVersions: {usage: optional}
      failurePolicy: {server_default: Fail}
      matchPolicy: {server_default: Equivalent}
      namespaceSelector: {unset: implied}
      objectSelector: {unset: implied}
      sideEffects: {usage: optional}
      timeoutSeconds: {server_default: 10}

  admissionregistration.v1.WebhookClientConfig:
    fields:
      caBundle: {format: base64_text, unset: shared, zero: unset}
      url: {zero: unset}

  admissionregistration.v1.ServiceReference:
    fields:
      path: {zero: unset}
      port: {server_default: 443}

  admissionregistration.v1.RuleWithOperations:
    fields:
      scope: {server_default: "*"}
