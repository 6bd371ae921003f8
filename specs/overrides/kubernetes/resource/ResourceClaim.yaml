kinds:
  resource.v1.ResourceClaim: {data: none, wave: configuration, readiness: conditions, secret_fields: [], is_inert: true}
  resource.v1.ResourceClaimTemplate: {data: none, wave: configuration, readiness: conditions, secret_fields: [], is_inert: true}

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
      count: {unset: computed, server_value: {is: 1}, zero: unset}

  resource.v1.DeviceSubRequest:
    fields: *request

  resource.v1.DeviceToleration:
    fields:
      effect: {validate: {also_known: [None]}}

conversions:
  resource.v1beta1.ResourceClaim:
    moves:
      - {at: &in_claim [/spec/devices/requests/*], new: /exactly/adminAccess, old: /adminAccess}
      - {at: *in_claim, new: /exactly/allocationMode, old: /allocationMode}
      - {at: *in_claim, new: /exactly/capacity, old: /capacity}
      - {at: *in_claim, new: /exactly/count, old: /count}
      - {at: *in_claim, new: /exactly/derivedAttributes, old: /derivedAttributes}
      - {at: *in_claim, new: /exactly/deviceClassName, old: /deviceClassName}
      - {at: *in_claim, new: /exactly/selectors, old: /selectors}
      - {at: *in_claim, new: /exactly/tolerations, old: /tolerations}
  resource.v1beta1.ResourceClaimTemplate:
    moves:
      - {at: &in_template [/spec/spec/devices/requests/*], new: /exactly/adminAccess, old: /adminAccess}
      - {at: *in_template, new: /exactly/allocationMode, old: /allocationMode}
      - {at: *in_template, new: /exactly/capacity, old: /capacity}
      - {at: *in_template, new: /exactly/count, old: /count}
      - {at: *in_template, new: /exactly/derivedAttributes, old: /derivedAttributes}
      - {at: *in_template, new: /exactly/deviceClassName, old: /deviceClassName}
      - {at: *in_template, new: /exactly/selectors, old: /selectors}
      - {at: *in_template, new: /exactly/tolerations, old: /tolerations}
  resource.v1alpha1.ResourceClaim: &redesigned {exclude: Each release redesigned the alpha.}
  resource.v1alpha2.ResourceClaim: *redesigned
  resource.v1alpha3.ResourceClaim: *redesigned
  resource.v1alpha1.ResourceClaimTemplate: *redesigned
  resource.v1alpha2.ResourceClaimTemplate: *redesigned
  resource.v1alpha3.ResourceClaimTemplate: *redesigned
