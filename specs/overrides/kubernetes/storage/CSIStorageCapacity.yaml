kinds:
  storage.v1.CSIStorageCapacity: {data: none, wave: configuration, readiness: conditions, secret_fields: [], is_inert: true}

resources:
  kubernetes_csi_storage_capacity_v1:
    type: storage.v1.CSIStorageCapacity
    identity_version: 1
    fields:
      nodeTopology: {change: replace}
      storageClassName: {change: replace}
