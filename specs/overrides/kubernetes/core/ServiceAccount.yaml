kinds:
  core.v1.ServiceAccount:
    data: none
    wave: configuration
    readiness: conditions
    secret_fields: []
    made_by_cluster: [default]
    is_inert: true

resources:
  kubernetes_service_account_v1:
    type: core.v1.ServiceAccount
    aliases: [kubernetes_service_account]
    typing: legacy
    identity_version: 1
    timeouts: {create: 30s}
    fields: &fields
      automountServiceAccountToken: {unset: {sends: true}}
      imagePullSecrets: {collection: set, keys: [name]}
      secrets: {collection: set, variant: secret}
    attributes: &attributes
      default_secret_name:
        description: The token Secret that a cluster older than 1.24 makes for the account. Empty on later ones.
        usage: output
        place: {through: secrets}
        hook: default_secret_name
  kubernetes_default_service_account_v1:
    type: core.v1.ServiceAccount
    description: Adopts the service account that Kubernetes makes in each namespace. After a destroy, Kubernetes makes a new one.
    aliases: [kubernetes_default_service_account]
    typing: legacy
    identity_version: 1
    timeouts: {create: 30s}
    hooks: [adopt_default]
    fields: *fields
    attributes: *attributes

data_sources:
  kubernetes_service_account_v1:
    type: core.v1.ServiceAccount
    aliases: [kubernetes_service_account]
    fields:
      secrets: {variant: secret}
    attributes: *attributes

types:
  core.v1.ObjectReference/secret:
    fields:
      apiVersion: &stripped {exclude: The server keeps only the name of a service account's Secret.}
      fieldPath: *stripped
      kind: *stripped
      namespace: *stripped
      resourceVersion: *stripped
      uid: *stripped
