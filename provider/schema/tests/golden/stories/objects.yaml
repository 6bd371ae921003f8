# Kinds without a pod template, mostly from users' bug reports. The server's answers are those of kube-apiserver 1.34.

a group gets no namespace:
  type: kubernetes_role_binding_v1
  steps:
    - config: {metadata: {name: app}, subject: [{kind: Group, name: readers}]}
      object: {/subjects: [{kind: Group, name: readers}]}
      server: {subjects: [{kind: Group, name: readers, apiGroup: rbac.authorization.k8s.io}]}
    - {}

a removed subject's API group does not slide to the next:
  type: kubernetes_role_binding_v1
  steps:
    - config: {metadata: {name: app}, subject: [{kind: Group, name: readers}, {kind: ServiceAccount, name: robot, namespace: shop}]}
      server:
        subjects: [{kind: Group, name: readers, apiGroup: rbac.authorization.k8s.io}, {kind: ServiceAccount, name: robot, namespace: shop}]
    - config: {metadata: {name: app}, subject: [{kind: ServiceAccount, name: robot, namespace: shop}]}
      plan:
        subject.0.api_group: [rbac.authorization.k8s.io, null]
        subject.0.kind: [Group, ServiceAccount]
        subject.0.name: [readers, robot]
        subject.0.namespace: [null, shop]
        subject.1.kind: [ServiceAccount, null]
        subject.1.name: [robot, null]
        subject.1.namespace: [shop, null]
      request: {subjects: [{kind: ServiceAccount, name: robot, namespace: shop}]}
    - {}

a controller's annotation outlasts the first of ours:
  type: kubernetes_service_v1
  steps:
    - config: {metadata: {name: app}}
    - live: {metadata: {annotations: {ctl.example.com/status: ok}}}
      owners: {operator: {f:metadata: {f:annotations: {.: {}, f:ctl.example.com/status: {}}}}}
    - config: {metadata: {name: app, annotations: {owner: team}}}
      plan: {metadata.annotations: [null, {owner: team}]}
      request: {metadata: {annotations: {owner: team}}}
    - {}

a priority class is replaced for its value and its policy:
  type: kubernetes_priority_class
  steps:
    - config: {metadata: {name: app}, value: 1900000}
      server: {preemptionPolicy: PreemptLowerPriority}
    - config: {metadata: {name: app}, value: 2000000, preemption_policy: Never}
      plan: {value: [1900000, 2000000], preemption_policy: [PreemptLowerPriority, Never]}
      replaces: [preemption_policy, value]

a runtime class has its overhead and its scheduling:
  type: kubernetes_runtime_class_v1
  steps:
    - config:
        metadata: {name: app}
        handler: runsc
        overhead: {pod_fixed: {cpu: 250m}}
        scheduling: {node_selector: {sandbox: "true"}, toleration: [{key: sandbox, operator: Exists}]}
      request:
        metadata: {name: app}
        handler: runsc
        overhead: {podFixed: {cpu: 250m}}
        scheduling: {nodeSelector: {sandbox: "true"}, tolerations: [{key: sandbox, operator: Exists}]}
    - {}

an empty class is sent, since a missing one means the default class:
  type: kubernetes_persistent_volume_claim_v1
  steps:
    - config: {metadata: {name: app}, spec: {access_modes: [ReadWriteOnce], storage_class_name: ""}}
      object: {/spec/storageClassName: ""}
    - {}

a quota that the server respells is no diff:
  type: kubernetes_resource_quota_v1
  steps:
    - config: {metadata: {name: app}, spec: {hard: {limits.cpu: 4000m, pods: "1000"}}}
      server: {spec: {hard: {limits.cpu: "4", pods: 1k}}}
    - {}

a narrowed default-deny selector is drift:
  type: kubernetes_network_policy_v1
  steps:
    - config: {metadata: {name: deny}, spec: {pod_selector: {}, policy_types: [Ingress]}}
    - live: {spec: {podSelector: {matchLabels: {app: none}}}}
      owners: {kubectl: {f:spec: {f:podSelector: {}}}}
      plan: {spec.pod_selector.match_labels: [{app: none}, null]}
      reverts: [kubectl]
      request: {spec: {podSelector: {matchLabels: null}}}

a new name replaces an object:
  type: kubernetes_config_map_v1
  steps:
    - config: {metadata: {name: first}}
    - config: {metadata: {name: second}}
      plan: {metadata.name: [first, second]}
      replaces: ["metadata[0].name"]

a Secret's text is sent in base64, and read back as text:
  type: kubernetes_secret_v1
  steps:
    - config: {metadata: {name: app}, data: {token: not-real}}
      object: {/data: {token: bm90LXJlYWw=}}
    - state: {data: {token: not-real}}

aggregated rules are the cluster's:
  type: kubernetes_cluster_role_v1
  steps:
    - config: {metadata: {name: all}, aggregation_rule: {cluster_role_selectors: [{match_labels: {part: "true"}}]}}
    - live: {rules: [{verbs: [get], resources: [pods]}]}
      owners: {controller: {f:rules: {}}}
    - config: {metadata: {name: all, labels: {a: b}}, aggregation_rule: {cluster_role_selectors: [{match_labels: {part: "true"}}]}}
      plan: {metadata.labels: [null, {a: b}]}
      request: {metadata: {labels: {a: b}}}
