kinds:
  certificates.v1.ClusterTrustBundle: {data: none, wave: configuration, readiness: conditions, secret_fields: []}

resources:
  kubernetes_cluster_trust_bundle_v1:
    type: certificates.v1.ClusterTrustBundle
    identity_version: 1

types:
  certificates.v1.ClusterTrustBundleSpec:
    fields:
      signerName: {change: replace}
