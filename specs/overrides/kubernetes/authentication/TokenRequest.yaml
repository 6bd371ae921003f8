resources:
  kubernetes_token_request_v1:
    type: authentication.v1.TokenRequest
    description: Has a token issued for a service account. It stays in the state, and is not renewed when it expires.
    handler: token_request
    typing: legacy
    fields:
      metadata: &metadata {variant: account, change: replace}
      spec: {usage: optional, unset: computed, change: replace}
      status: &status {exclude: Its result is in `token` and `expiration_timestamp`.}
    attributes:
      expiration_timestamp: &expiry {description: When the token expires., usage: output}
      token: &token {description: The bearer token., usage: output, sensitive: true}

ephemerals:
  kubernetes_token_request_v1:
    type: authentication.v1.TokenRequest
    description: Has a token issued for a service account for one run, without storing it.
    handler: token_request
    fields:
      metadata: {<<: *metadata, collection: single}
      spec: {usage: optional, collection: single, variant: ephemeral}
      status: *status
    attributes:
      expiration_timestamp: {<<: *expiry, usage: ignored}
      token: {<<: *token, usage: ignored}

types:
  meta.v1.ObjectMeta/account:
    fields:
      name: {description: The name of the service account.}
      namespace: {unset: {sends: default}}

  authentication.v1.TokenRequestSpec:
    fields:
      attestations: {format: json}
      audiences: {unset: computed}
      boundObjectRef: {unset: implied}
      expirationSeconds: {unset: computed, zero: unset}

  authentication.v1.TokenRequestSpec/ephemeral:
    fields:
      boundObjectRef: {collection: single}
