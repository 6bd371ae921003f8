kinds:
  scheduling.v1.PriorityClass: {data: none, wave: configuration, readiness: conditions, secret_fields: []}

resources:
  kubernetes_priority_class_v1:
    identity_version: 0
    type: scheduling.v1.PriorityClass
    aliases: [kubernetes_priority_class]
    typing: legacy
    fields:
      globalDefault: {zero: omitted}
      preemptionPolicy: {unset: {server_default: PreemptLowerPriority}, change: replace}
      value: {change: replace}
