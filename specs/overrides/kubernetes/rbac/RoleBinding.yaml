kinds:
  rbac.v1.RoleBinding: {data: none, wave: bindings, readiness: conditions, secret_fields: []}
  rbac.v1.ClusterRoleBinding: {data: none, wave: bindings, readiness: conditions, secret_fields: []}

resources:
  kubernetes_role_binding_v1:
    type: rbac.v1.RoleBinding
    aliases: [kubernetes_role_binding]
    typing: legacy
    identity_version: 1
    fields:
      roleRef: {change: replace}
  kubernetes_cluster_role_binding_v1:
    type: rbac.v1.ClusterRoleBinding
    aliases: [kubernetes_cluster_role_binding]
    typing: legacy
    identity_version: 1
    fields:
      roleRef: {change: replace}

types:
  rbac.v1.Subject:
    fields:
      apiGroup: {unset: computed, server_value: {rule: subject_group}}
      namespace:
        unset: {sends: default}
        only_when: {field: kind, one_of: [ServiceAccount]}
