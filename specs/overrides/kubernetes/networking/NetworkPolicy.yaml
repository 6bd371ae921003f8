kinds:
  networking.v1.NetworkPolicy: {data: none, wave: configuration, readiness: conditions, secret_fields: []}

resources:
  kubernetes_network_policy_v1:
    type: networking.v1.NetworkPolicy
    aliases: [kubernetes_network_policy]
    typing: legacy
    identity_version: 1
    fields:
      spec: {usage: required}

types:
  networking.v1.NetworkPolicySpec:
    fields:
      policyTypes: {unset: computed}

  networking.v1.NetworkPolicyEgressRule:
    fields:
      ports: {name: ports}

  networking.v1.NetworkPolicyIngressRule:
    fields:
      ports: {name: ports}

  networking.v1.NetworkPolicyPort:
    fields:
      endPort: {zero: unset}
      protocol: {unset: {server_default: TCP}}

  networking.v1.IPBlock:
    fields:
      cidr: {usage: optional}
