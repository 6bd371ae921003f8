kinds:
  rbac.v1.Role: {data: none, wave: configuration, readiness: conditions, secret_fields: [], is_inert: true}
  rbac.v1.ClusterRole: {data: none, wave: configuration, readiness: conditions, secret_fields: [], is_inert: true}

resources:
  kubernetes_role_v1:
    type: rbac.v1.Role
    aliases: [kubernetes_role]
    typing: legacy
    identity_version: 1
    fields:
      rules: {variant: sets}
  kubernetes_cluster_role_v1:
    type: rbac.v1.ClusterRole
    aliases: [kubernetes_cluster_role]
    typing: legacy
    identity_version: 1
    fields:
      # A controller fills in those of an aggregated role.
      rules: {unset: computed, server_value: {rule: aggregated_rules}}

types:
  rbac.v1.AggregationRule:
    fields:
      clusterRoleSelectors: {name: cluster_role_selectors}

  rbac.v1.PolicyRule/sets:
    fields:
      apiGroups: &set {collection: set}
      nonResourceURLs: {exclude: The server allows them only in a ClusterRole.}
      resourceNames: *set
      resources: *set
      verbs: *set
