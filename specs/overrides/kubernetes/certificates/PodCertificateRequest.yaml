kinds:
  certificates.v1.PodCertificateRequest: {data: none, wave: workloads, readiness: conditions, secret_fields: []}

resources:
  kubernetes_pod_certificate_request_v1:
    type: certificates.v1.PodCertificateRequest
    identity_version: 1
    fields:
      spec: {change: replace}

types:
  certificates.v1.PodCertificateRequestSpec:
    fields:
      maxExpirationSeconds: {unset: {server_default: 86400}}
      stubPKCS10Request: {despite: {secret: A signing request has only the public key.}}

conversions:
  certificates.v1beta1.PodCertificateRequest:
    dropped: [/spec/pkixPublicKey, /spec/proofOfPossession]
  certificates.v1alpha1.PodCertificateRequest:
    exclude: It requires a proof made with the private key, for which v1 has no field.
