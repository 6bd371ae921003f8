kinds:
  resource.v1.ResourceClaim: {data: none, wave: configuration, readiness: conditions, secret_fields: []}
  resource.v1.ResourceClaimTemplate: {data: none, wave: configuration, readiness: conditions, secret_fields: []}

resources:
  kubernetes_resource_claim_v1:
    type: resource.v1.ResourceClaim
    identity_version: 1
    fields:
      spec: {change: replace}
  kubernetes_resource_claim_template_v1:
    type: resource.v1.ResourceClaimTemplate
    identity_version: 1
    fields:
      spec: {change: replace}

types:
  resource.v1.ExactDeviceRequest:
    fields: &request
      allocationMode: {unset: {server_default: ExactCount}}
      count: {unset: computed, server_value: {is: 1}, zero: omitted}

  resource.v1.DeviceSubRequest:
    fields: *request

  resource.v1.DeviceToleration:
    fields:
      operator: {unset: {server_default: Equal}}
