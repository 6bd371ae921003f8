kinds:
  core.v1.Endpoints: {data: none, wave: configuration, readiness: conditions, secret_fields: []}

resources:
  kubernetes_endpoints_v1:
    identity_version: 0
    type: core.v1.Endpoints
    aliases: [kubernetes_endpoints]
    typing: legacy
    fields:
      subsets: {collection: set}

data_sources:
  kubernetes_endpoints_v1:
    type: core.v1.Endpoints
    fields:
      subsets: {collection: set, usage: optional}

types:
  core.v1.EndpointSubset:
    fields:
      addresses: &addresses {collection: set, keys: [ip]}
      notReadyAddresses: *addresses
      ports: {collection: set}

  core.v1.EndpointAddress:
    fields:
      nodeName: {zero: unset}

  core.v1.EndpointPort:
    fields:
      appProtocol: {zero: unset}
      protocol: {unset: {server_default: TCP}}
