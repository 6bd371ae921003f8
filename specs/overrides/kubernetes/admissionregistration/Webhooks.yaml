kinds:
  admissionregistration.v1.MutatingWebhookConfiguration: {data: none, wave: admission, readiness: conditions, secret_fields: []}
  admissionregistration.v1.ValidatingWebhookConfiguration: {data: none, wave: admission, readiness: conditions, secret_fields: []}

resources:
  kubernetes_mutating_webhook_configuration_v1:
    type: admissionregistration.v1.MutatingWebhookConfiguration
    typing: legacy
    identity_version: 1
  kubernetes_mutating_webhook_configuration:
    identity_version: 0
    like: kubernetes_mutating_webhook_configuration_v1
  kubernetes_validating_webhook_configuration_v1:
    type: admissionregistration.v1.ValidatingWebhookConfiguration
    typing: legacy
    identity_version: 1
  kubernetes_validating_webhook_configuration:
    identity_version: 0
    like: kubernetes_validating_webhook_configuration_v1

data_sources:
  kubernetes_mutating_webhook_configuration_v1:
    type: admissionregistration.v1.MutatingWebhookConfiguration

types:
  admissionregistration.v1.MutatingWebhook:
    fields:
      admissionReviewVersions: {usage: optional}
      failurePolicy: {unset: {server_default: Fail}}
      matchPolicy: {unset: {server_default: Equivalent}}
      namespaceSelector: {unset: implied}
      objectSelector: {unset: implied}
      reinvocationPolicy: {unset: {server_default: Never}}
      sideEffects: {usage: optional}
      timeoutSeconds: {unset: {server_default: 10}}

  admissionregistration.v1.ValidatingWebhook:
    fields:
      admissionReviewVersions: {usage: optional}
      failurePolicy: {unset: {server_default: Fail}}
      matchPolicy: {unset: {server_default: Equivalent}}
      namespaceSelector: {unset: implied}
      objectSelector: {unset: implied}
      sideEffects: {usage: optional}
      timeoutSeconds: {unset: {server_default: 10}}

  admissionregistration.v1.WebhookClientConfig:
    fields:
      caBundle: {format: base64_text, unset: shared, server_value: any, zero: unset}
      url: {zero: unset}

  admissionregistration.v1.ServiceReference:
    fields:
      path: {zero: unset}
      port: {unset: {server_default: 443}}

  admissionregistration.v1.RuleWithOperations:
    fields:
      scope: {unset: {server_default: "*"}}

checks:
  admissionregistration.v1.RuleWithOperations: {needs: [api_groups, api_versions, operations, resources]}
