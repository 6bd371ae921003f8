resources:
  kubernetes_lease_v1:
    type: coordination.v1.Lease
    identity_version: 1
