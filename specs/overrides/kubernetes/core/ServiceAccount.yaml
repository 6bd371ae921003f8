resources:
  kubernetes_service_account_v1:
    type: core.v1.ServiceAccount
    aliases: [kubernetes_service_account]
    typing: legacy
    identity_version: 1
    timeouts: {create: 30s}
    fields:
      automountServiceAccountToken: {default: true}
      imagePullSecrets: {collection: set, keys: [name]}
      secrets: {collection: set, variant: secret}
    attributes:
      default_secret_name:
        description: The token Secret that a cluster older than 1.24 makes for the account. Empty on later ones.
        usage: output
        through: secrets
        hook: default_secret_name

types:
  core.v1.ObjectReference/secret:
    fields:
      apiVersion: &stripped {exclude: The server keeps only the name of a service account's Secret.}
      fieldPath: *stripped
      kind: *stripped
      namespace: *stripped
      resourceVersion: *stripped
      uid: *stripped
