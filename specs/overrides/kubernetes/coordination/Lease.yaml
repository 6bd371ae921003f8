kinds:
  coordination.v1.Lease:
    data: none
    wave: configuration
    readiness: conditions
    secret_fields: []
    is_transient: true
    is_inert: true

resources:
  kubernetes_lease_v1:
    type: coordination.v1.Lease
    identity_version: 1
