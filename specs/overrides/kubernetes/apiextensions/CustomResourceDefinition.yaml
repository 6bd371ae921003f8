kinds:
  apiextensions.v1.CustomResourceDefinition:
    data: instances
    wave: foundations
    readiness: definition
    secret_fields: []
    rules: [stored_versions]

resources:
  kubernetes_custom_resource_definition_v1:
    type: apiextensions.v1.CustomResourceDefinition
    identity_version: 1
    timeouts: {create: 5m, update: 5m, delete: 10m}
    hooks: [definition]
    fields:
      status: {unknown_after: write}

types:
  apiextensions.v1.CustomResourceDefinitionSpec:
    fields:
      # The object's name has the group and the plural in it, so changing either replaces it anyway.
      group: {change: replace}
      scope: {change: replace}
      conversion: {unset: implied}
      versions: {keys: [name]}
      preserveUnknownFields: {exclude: "Only a definition made in v1beta1 can have it, and the server keeps it there."}

  apiextensions.v1.CustomResourceConversion:
    fields:
      strategy: {unset: {server_default: None}}

  apiextensions.v1.CustomResourceDefinitionNames:
    fields:
      plural: {change: replace}
      kind: {change: replace}
      singular: {unset: computed, server_value: {rule: singular_name}}
      listKind: {unset: computed, server_value: {rule: list_kind}}

  apiextensions.v1.CustomResourceDefinitionVersion:
    fields:
      deprecated: {zero: omitted}

  apiextensions.v1.CustomResourceColumnDefinition:
    fields:
      priority: {zero: omitted}

  apiextensions.v1.CustomResourceValidation:
    fields:
      openAPIV3Schema: {name: open_api_v3_schema, format: json}

  apiextensions.v1.WebhookClientConfig:
    fields:
      # Only an update checks that it is PEM.
      caBundle: {unset: shared, server_value: any, zero: unset, change: in_place}

  apiextensions.v1.ServiceReference:
    fields:
      port: {unset: {server_default: 443}, zero: unset}

conversions:
  apiextensions.v1beta1.CustomResourceDefinition:
    exclude: Every cluster since 1.16 serves v1.
