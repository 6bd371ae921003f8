kinds:
  core.v1.Service:
    data: none
    wave: bindings
    readiness: conditions
    secret_fields: []
    rules: [headless]

resources:
  kubernetes_service_v1:
    type: core.v1.Service
    aliases: [kubernetes_service]
    typing: legacy
    schema_version: 1
    identity_version: 1
    timeouts: {create: 10m}
    fields:
      spec: {usage: required}
      status: {unknown_after: recompute}
    attributes:
      wait_for_load_balancer:
        description: When the Service becomes a LoadBalancer, wait until it has an address.
        format: bool
        unset: {sends: true}
        hook: wait_for_load_balancer

types:
  core.v1.ServiceSpec:
    fields:
      allocateLoadBalancerNodePorts:
        unset: {server_default: true}
        only_when: {field: type, one_of: [LoadBalancer]}
      clusterIP: {unset: assigned, server_value: {rule: allocated}, change: replace_once_set}
      clusterIPs: {unset: assigned, server_value: {rule: allocated}, change: replace_once_set}
      externalIPs: {collection: set}
      externalTrafficPolicy: {unset: computed, server_value: {is: Cluster}, recomputes: true}
      healthCheckNodePort: {unset: assigned, server_value: {rule: allocated}, zero: unset, change: replace_once_set}
      internalTrafficPolicy: {unset: computed, server_value: {is: Cluster}}
      ipFamilies: {unset: assigned}
      ipFamilyPolicy: {unset: assigned, server_value: {is: SingleStack}}
      loadBalancerClass: {zero: unset, change: replace}
      loadBalancerSourceRanges: {collection: set}
      ports: {named_by: name}
      publishNotReadyAddresses: {zero: omitted}
      sessionAffinity: {unset: {server_default: None}, recomputes: true}
      sessionAffinityConfig: {unset: computed}
      trafficDistribution: {zero: unset}
      type: {unset: {server_default: ClusterIP}, recomputes: true}

  core.v1.ServicePort:
    fields:
      appProtocol: {zero: unset}
      nodePort: {unset: assigned, server_value: {rule: allocated}, zero: unset}
      port: {validate: {min: 1, max: 65535}}
      targetPort: {unset: computed, server_value: {rule: same_as_port}}

  core.v1.SessionAffinityConfig:
    fields:
      clientIP: {unset: computed}

  core.v1.ClientIPConfig:
    fields:
      timeoutSeconds: {unset: {server_default: 10800}, zero: unset}

data_sources:
  kubernetes_service_v1:
    type: core.v1.Service
    aliases: [kubernetes_service]
