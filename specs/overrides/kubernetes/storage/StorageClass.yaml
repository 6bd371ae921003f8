kinds:
  storage.v1.StorageClass: {data: none, wave: configuration, readiness: conditions, secret_fields: [], is_inert: true}

resources:
  kubernetes_storage_class_v1:
    identity_version: 0
    type: storage.v1.StorageClass
    aliases: [kubernetes_storage_class]
    typing: legacy

data_sources:
  kubernetes_storage_class_v1:
    type: storage.v1.StorageClass
    aliases: [kubernetes_storage_class]
    fields:
      allowVolumeExpansion: &optional {usage: optional}
      allowedTopologies: *optional
      mountOptions: *optional
      parameters: *optional
      reclaimPolicy: *optional
      volumeBindingMode: *optional

types:
  storage.v1.StorageClass:
    fields:
      allowVolumeExpansion: {unset: {sends: true}, change: in_place}
      allowedTopologies: {name: allowed_topologies, change: in_place}
      mountOptions: {collection: set, change: in_place}
      parameters: {change: replace}
      provisioner: {name: storage_provisioner, change: replace}
      reclaimPolicy: {unset: {server_default: Delete}, change: replace}
      volumeBindingMode: {unset: {server_default: Immediate}, change: replace}

  core.v1.TopologySelectorTerm:
    fields:
      matchLabelExpressions: {name: match_label_expressions}

  core.v1.TopologySelectorLabelRequirement:
    fields:
      key: {usage: optional}
      values: {usage: optional, collection: set}
