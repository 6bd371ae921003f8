kinds:
  networking.v1.IngressClass: {data: none, wave: configuration, readiness: conditions, secret_fields: [], is_inert: true}

resources:
  kubernetes_ingress_class_v1:
    type: networking.v1.IngressClass
    aliases: [kubernetes_ingress_class]
    typing: legacy
    identity_version: 1
    fields:
      spec: {usage: required}

types:
  networking.v1.IngressClassSpec:
    fields:
      controller: {change: replace}
      parameters: {collection: list}

  networking.v1.IngressClassParametersReference:
    fields:
      apiGroup: {zero: unset}
      namespace: {zero: unset}
      scope: {unset: {server_default: Cluster}}
