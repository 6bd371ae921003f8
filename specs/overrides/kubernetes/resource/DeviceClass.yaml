kinds:
  resource.v1.DeviceClass: {data: none, wave: configuration, readiness: conditions, secret_fields: []}

resources:
  kubernetes_device_class_v1:
    type: resource.v1.DeviceClass
    identity_version: 1
