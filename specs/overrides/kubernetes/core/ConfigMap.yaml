kinds:
  core.v1.ConfigMap:
    data: none
    wave: configuration
    readiness: conditions
    secret_fields: []
    shared_entries: /data
    rules: [data_size]
    made_by_cluster: [kube-root-ca.crt]
    is_inert: true

resources:
  kubernetes_config_map_v1:
    type: core.v1.ConfigMap
    aliases: [kubernetes_config_map]
    typing: legacy
    identity_version: 1
    hooks: [binary_placeholders]
    fields:
      binaryData: {change: replace_if_immutable}
      data: {change: replace_if_immutable}
      immutable: {change: replace_if_immutable}

data_sources:
  kubernetes_config_map_v1:
    type: core.v1.ConfigMap
    aliases: [kubernetes_config_map]
    fields:
      immutable: {usage: optional}
