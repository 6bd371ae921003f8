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
      effect: {validate: {also_known: [None]}}
      timeAdded: {unset: assigned}

conversions:
  resource.v1beta1.ResourceSlice:
    moves:
      - {at: &devices [/spec/devices/*], new: /allNodes, old: /basic/allNodes}
      - {at: *devices, new: /allowMultipleAllocations, old: /basic/allowMultipleAllocations}
      - {at: *devices, new: /attributes, old: /basic/attributes}
      - {at: *devices, new: /bindingConditions, old: /basic/bindingConditions}
      - {at: *devices, new: /bindingFailureConditions, old: /basic/bindingFailureConditions}
      - {at: *devices, new: /bindsToNode, old: /basic/bindsToNode}
      - {at: *devices, new: /capacity, old: /basic/capacity}
      - {at: *devices, new: /consumesCounters, old: /basic/consumesCounters}
      - {at: *devices, new: /nodeAllocatableResources, old: /basic/nodeAllocatableResources}
      - {at: *devices, new: /nodeName, old: /basic/nodeName}
      - {at: *devices, new: /nodeSelector, old: /basic/nodeSelector}
      - {at: *devices, new: /taints, old: /basic/taints}
  resource.v1alpha2.ResourceSlice: &redesigned {exclude: Each release redesigned the alpha.}
  resource.v1alpha3.ResourceSlice: *redesigned
