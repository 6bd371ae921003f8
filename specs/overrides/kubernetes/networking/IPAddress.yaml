kinds:
  networking.v1.IPAddress: {data: none, wave: configuration, readiness: conditions, secret_fields: []}

resources:
  kubernetes_ip_address_v1:
    type: networking.v1.IPAddress
    identity_version: 1
    fields:
      spec: {change: replace}
