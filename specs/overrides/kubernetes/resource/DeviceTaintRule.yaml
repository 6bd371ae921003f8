kinds:
  resource.v1.DeviceTaintRule: {data: none, wave: configuration, readiness: conditions, secret_fields: []}

resources:
  kubernetes_device_taint_rule_v1:
    type: resource.v1.DeviceTaintRule
    identity_version: 1

conversions:
  resource.v1alpha3.DeviceTaintRule:
    dropped: [/spec/deviceSelector/deviceClassName, /spec/deviceSelector/selectors]
