kinds:
  certificates.v1.CertificateSigningRequest: {data: none, wave: configuration, readiness: conditions, secret_fields: []}

resources:
  kubernetes_certificate_signing_request_v1:
    identity_version: 0
    type: certificates.v1.CertificateSigningRequest
    aliases: [kubernetes_certificate_signing_request]
    typing: legacy
    description: Has a certificate issued. The request is deleted once it is answered, and the certificate stays in the state.
    timeouts: {create: 5m}
    hooks: [issue_certificate]
    fields:
      metadata: {change: replace}
      spec: {change: replace}
      status: &status {exclude: Its result is in `certificate`.}
    attributes:
      auto_approve: &approve
        description: Approve the request, rather than wait for someone else to.
        format: bool
        unset: {sends: true}
        untestable: Without it, a create waits for a person.
      certificate: &certificate
        description: The issued certificate, in PEM.
        format: base64_text
        usage: output
        place: {through: status}
        hook: issue_certificate

ephemerals:
  kubernetes_certificate_signing_request_v1:
    type: certificates.v1.CertificateSigningRequest
    description: Has a certificate issued for one run, without storing it.
    hooks: [issue_certificate]
    fields:
      metadata: {collection: single}
      spec: {collection: single, variant: ephemeral}
      status: *status
    attributes:
      auto_approve: *approve
      certificate: {<<: *certificate, usage: ignored}

types:
  certificates.v1.CertificateSigningRequestSpec:
    fields:
      expirationSeconds: {zero: unset}
      extra: {format: json, usage: output}
      groups: &output {usage: output}
      request: {format: base64_text}
      signerName: {usage: optional}
      uid: *output
      usages: {collection: set}
      username: *output

  certificates.v1.CertificateSigningRequestSpec/ephemeral:
    fields:
      usages: {collection: list}
