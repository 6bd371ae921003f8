kinds:
  core.v1.ResourceQuota: {data: none, wave: configuration, readiness: conditions, secret_fields: []}

resources:
  kubernetes_resource_quota_v1:
    identity_version: 0
    type: core.v1.ResourceQuota
    aliases: [kubernetes_resource_quota]
    typing: legacy
    timeouts: {create: 1m, update: 1m}
    hooks: [wait_for_quota]

types:
  core.v1.ResourceQuotaSpec:
    fields:
      hard: {equality: rounded}
      scopes: {collection: set, change: replace}

  core.v1.ScopedResourceSelectorRequirement:
    fields:
      values: {collection: set}
