kinds:
  resource.v1.ResourceSlice: {data: none, wave: configuration, readiness: conditions, secret_fields: []}

resources:
  kubernetes_resource_slice_v1:
    type: resource.v1.ResourceSlice
    identity_version: 1

types:
  resource.v1.ResourceSliceSpec:
    fields:
      devices: {keys: [name]}
      driver: {change: replace}
      nodeName: {change: replace}

  resource.v1.ResourcePool:
    fields:
      name: {change: replace}

  resource.v1.DeviceTaint:
    fields:
      timeAdded: {unset: assigned}
