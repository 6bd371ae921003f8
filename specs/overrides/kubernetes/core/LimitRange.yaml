resources:
  kubernetes_limit_range_v1:
    type: core.v1.LimitRange
    aliases: [kubernetes_limit_range]
    typing: legacy

types:
  core.v1.LimitRangeSpec:
    fields:
      limits: {usage: optional, keys: [type]}

  core.v1.LimitRangeItem:
    fields:
      default: {format: amount, unset: computed}
      defaultRequest: {format: amount, unset: computed}
      max: &amounts {format: amount}
      maxLimitRequestRatio: *amounts
      min: *amounts
      type: {usage: optional}
