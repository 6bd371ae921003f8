kinds:
  policy.v1.PodDisruptionBudget: {data: none, wave: configuration, readiness: observed, secret_fields: []}

resources:
  kubernetes_pod_disruption_budget_v1:
    identity_version: 0
    type: policy.v1.PodDisruptionBudget
    aliases: [kubernetes_pod_disruption_budget]
    typing: legacy
    fields:
      spec: {usage: required}
