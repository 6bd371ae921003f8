kinds:
  networking.v1.ServiceCIDR:
    data: none
    wave: configuration
    readiness: conditions
    secret_fields: []
    rules: [second_cidr]

resources:
  kubernetes_service_cidr_v1:
    type: networking.v1.ServiceCIDR
    identity_version: 1

types:
  networking.v1.ServiceCIDRSpec:
    fields:
      # The hook lets a range of the other IP family be added.
      cidrs: {change: replace}
