kinds:
  core.v1.LimitRange: {data: none, wave: configuration, readiness: conditions, secret_fields: []}

resources:
  kubernetes_limit_range_v1:
    identity_version: 0
    type: core.v1.LimitRange
    aliases: [kubernetes_limit_range]
    typing: legacy

types:
  core.v1.LimitRangeSpec:
    fields:
      limits: {usage: optional, keys: [type]}

  core.v1.LimitRangeItem:
    fields:
      default: {equality: rounded, unset: computed}
      defaultRequest: {equality: rounded, unset: computed}
      max: &amounts {equality: rounded}
      maxLimitRequestRatio: *amounts
      min: *amounts
      type: {usage: optional}
