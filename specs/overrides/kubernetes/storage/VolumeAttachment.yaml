kinds:
  storage.v1.VolumeAttachment: {data: none, wave: configuration, readiness: conditions, secret_fields: []}

resources:
  kubernetes_volume_attachment_v1:
    type: storage.v1.VolumeAttachment
    identity_version: 1
    fields:
      spec: {change: replace}
