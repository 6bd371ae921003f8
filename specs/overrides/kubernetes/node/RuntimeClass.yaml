kinds:
  node.v1.RuntimeClass: {data: none, wave: configuration, readiness: conditions, secret_fields: [], is_inert: true}

resources:
  kubernetes_runtime_class_v1:
    identity_version: 0
    type: node.v1.RuntimeClass
    typing: legacy
    fields:
      handler:
        change: replace
        validate:
          pattern: ^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$
          expects: an RFC 1123 label (at most 63 lower-case letters, digits and hyphens, with no hyphen at either end)
