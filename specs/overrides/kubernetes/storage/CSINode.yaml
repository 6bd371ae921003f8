kinds:
  storage.v1.CSINode: {data: none, wave: configuration, readiness: conditions, secret_fields: []}

resources:
  kubernetes_csi_node_v1:
    type: storage.v1.CSINode
    identity_version: 1

types:
  storage.v1.CSINodeSpec:
    fields:
      drivers: {usage: optional}

  storage.v1.CSINodeDriver:
    fields:
      nodeID: {change: replace}
      topologyKeys: {change: replace}
