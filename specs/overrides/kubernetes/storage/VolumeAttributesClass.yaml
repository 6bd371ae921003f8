kinds:
  storage.v1.VolumeAttributesClass: {data: none, wave: configuration, readiness: conditions, secret_fields: [], is_inert: true}

resources:
  kubernetes_volume_attributes_class_v1:
    type: storage.v1.VolumeAttributesClass
    identity_version: 1
    fields:
      driverName: {change: replace}
      parameters: {change: replace}
