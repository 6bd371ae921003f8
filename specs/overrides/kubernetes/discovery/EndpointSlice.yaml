kinds:
  discovery.v1.EndpointSlice: {data: none, wave: configuration, readiness: conditions, secret_fields: []}

resources:
  kubernetes_endpoint_slice_v1:
    identity_version: 0
    type: discovery.v1.EndpointSlice
    typing: legacy
    fields:
      addressType: {change: replace}
      endpoints: {usage: optional}

data_sources:
  kubernetes_endpoint_slice_v1:
    type: discovery.v1.EndpointSlice

types:
  discovery.v1.Endpoint:
    fields:
      conditions: {name: condition}
      deprecatedTopology: {usage: output, despite: {settable: The v1 API ignores a write to it.}}
      hostname: &unset {zero: unset}
      nodeName: *unset
      targetRef: {variant: target}
      zone: *unset

  core.v1.ObjectReference/target:
    fields:
      namespace: {unset: {sends: default}}

  discovery.v1.EndpointPort:
    fields:
      appProtocol: *unset
      port: {format: integer_string}
      protocol: {unset: {server_default: TCP}}

conversions:
  discovery.v1beta1.EndpointSlice:
    moves:
      - {at: &endpoints [/endpoints/*], new: /deprecatedTopology, old: /topology}
      - {at: *endpoints, new: /zone, old: /topology/topology.kubernetes.io~1zone}
      - {at: *endpoints, new: /nodeName, old: /topology/kubernetes.io~1hostname}
