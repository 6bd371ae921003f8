kinds:
  core.v1.Namespace:
    data: contents
    wave: foundations
    readiness: conditions
    secret_fields: []
    made_by_cluster: [default, kube-system, kube-public, kube-node-lease]

resources:
  kubernetes_namespace_v1:
    type: core.v1.Namespace
    aliases: [kubernetes_namespace]
    typing: legacy
    identity_version: 1
    timeouts: {delete: 5m}
    attributes:
      wait_for_default_service_account:
        description: Wait until the namespace has its default service account.
        format: bool
        unset: {sends: false}
        hook: wait_for_default_service_account

types:
  core.v1.NamespaceSpec:
    fields:
      # An update to the namespace itself leaves them as they were.
      finalizers: {collection: set, unset: shared, server_value: any, change: refuse}

  core.v1.NamespaceSpec/read:
    fields:
      finalizers: {collection: list}

data_sources:
  kubernetes_namespace_v1:
    type: core.v1.Namespace
    aliases: [kubernetes_namespace]
    fields:
      spec: {variant: read}
  kubernetes_all_namespaces:
    handler: namespaces
    description: The names of all namespaces.
    attributes:
      namespaces: {description: Their names., collection: list, usage: output, place: {key: namespaces}}
