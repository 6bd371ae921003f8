# The configuration changes.

a zero is sent only when it is written, and goes when it is removed:
  type: kubernetes_config_map_v1
  steps:
    - config: {metadata: {name: app}}
      request: {metadata: {name: app, namespace: default}}
    - config: {metadata: {name: app}, immutable: false, data: {a: ""}}
      plan: {immutable: [null, false], data: [null, {a: ""}]}
      request: {immutable: false, data: {a: ""}}
    - config: {metadata: {name: app}}
      plan: {immutable: [false, null], data: [{a: ""}, null]}
      request: {immutable: null, data: null}
    - {}

data replaces a ConfigMap only while it is immutable:
  type: kubernetes_config_map_v1
  steps:
    - config: {metadata: {name: app}, data: {a: "1"}}
    - config: {metadata: {name: app}, data: {a: "2"}, immutable: true}
      plan: {data: [{a: "1"}, {a: "2"}], immutable: [null, true]}
    - config: {metadata: {name: app}, data: {a: "3"}, immutable: true}
      plan: {data: [{a: "2"}, {a: "3"}]}
      replaces: [data]

a node port follows the name of its port:
  type: kubernetes_service_v1
  steps:
    - config: {metadata: {name: web}, spec: {type: NodePort, port: [{name: http, port: 80, target_port: web}]}}
      server: {spec: {ports: [{name: http, port: 80, protocol: TCP, targetPort: web, nodePort: 30001}]}}
      state: {spec.port.0.node_port: 30001}
    - config:
        metadata: {name: web}
        spec: {type: NodePort, port: [{name: admin, port: 80, target_port: web}, {name: http, port: 8080, target_port: web}]}
      plan:
        spec.port.0.name: [http, admin]
        spec.port.0.node_port: [30001, (unknown)]
        spec.port.1.name: [null, http]
        spec.port.1.node_port: [null, 30001]
        spec.port.1.port: [null, 8080]
        spec.port.1.protocol: [null, TCP]
        spec.port.1.target_port: [null, web]
      request:
        spec:
          ports:
            - {name: admin, port: 80, targetPort: web}
            - {name: http, port: 8080, protocol: TCP, targetPort: web, nodePort: 30001}

a volume that goes to another claim forgets the uid of the old one:
  type: kubernetes_persistent_volume_v1
  steps:
    - config: {metadata: {name: disk}, spec: [{claim_ref: {name: first, namespace: shop}}]}
      server: {spec: {claimRef: {uid: one, kind: PersistentVolumeClaim}}}
    - config: {metadata: {name: disk}, spec: [{claim_ref: {name: second, namespace: shop}}]}
      plan:
        spec.claim_ref.name: [first, second]
        spec.claim_ref.uid: [one, (unknown)]
        spec.claim_ref.kind: [PersistentVolumeClaim, (unknown)]
        spec.claim_ref.api_version: [null, (unknown)]
        spec.claim_ref.resource_version: [null, (unknown)]
      request: {spec: {claimRef: {name: second, uid: null, kind: null}}}

a quotient is rounded up as the server rounds it:
  type: kubernetes_resource_quota_v1
  steps:
    - config: {metadata: {name: app}, spec: {hard: {cpu: "0.66666666666666666666666666666666666666666666666666666667"}}}
      server: {spec: {hard: {cpu: 667m}}}
    - {}
    - config: {metadata: {name: app}, spec: {hard: {cpu: "0.667"}}}

an autoscaler's target is not rounded:
  type: kubernetes_horizontal_pod_autoscaler_v2
  steps:
    - config: {metadata: {name: app}, spec: {metric: [{type: Pods, pods: {target: {type: AverageValue, average_value: 200u}}}]}}
    - config: {metadata: {name: app}, spec: {metric: [{type: Pods, pods: {target: {type: AverageValue, average_value: 1m}}}]}}
      plan: {spec.metric.0.pods.target.average_value: [200u, 1m]}
      request: {spec: {metrics: [{type: Pods, pods: {target: {type: AverageValue, averageValue: 1m}}}]}}

what modules index is in the state, and is not sent:
  type: kubernetes_pod_v1
  steps:
    - config: {metadata: {name: app}, spec: {container: [{name: app, image: a}]}}
      request:
        metadata: {name: app, namespace: default}
        spec:
          containers: [{name: app, image: a}]
          automountServiceAccountToken: true
          enableServiceLinks: true
          shareProcessNamespace: false
      state: {spec.container.0.working_dir: "", spec.container.0.resources.limits: {}}
    - {}

a namespace's finalizers are refused, unless they may turn out the same:
  type: kubernetes_namespace_v1
  steps:
    - config: {metadata: {name: shop}, spec: {finalizers: [kubernetes]}}
    - config: {metadata: {name: shop}, spec: {finalizers: [(unknown)]}}
      plan: {spec.finalizers: [[kubernetes], (unknown)]}
    - config: {metadata: {name: shop}, spec: {finalizers: [other]}}
      plan: {spec.finalizers: [[kubernetes], [other]]}
      refuses: ["spec[0].finalizers"]

a value that the server drops is an error, and stays in the plan:
  type: kubernetes_config_map_v1
  steps:
    - config: {metadata: {name: app}, data: {kept: "1", lost: "2"}}
      server: {data: {lost: null}}
      says: ['The server dropped data["lost"]']
    - plan: {data: [{kept: "1"}, {kept: "1", lost: "2"}]}
      request: {data: {lost: "2"}}
