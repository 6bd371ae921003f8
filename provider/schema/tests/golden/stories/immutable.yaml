# Fields that the API server does not let change, each as its validation has it, and neighbours that it does.

a binding's role replaces it:
  type: kubernetes_role_binding_v1
  steps:
    - config: {metadata: {name: app}, role_ref: {kind: Role, name: view}}
    - config: {metadata: {name: app}, role_ref: {kind: Role, name: edit}}
      plan: {role_ref.name: [view, edit]}
      replaces: ["role_ref"]

a Secret's type replaces it:
  type: kubernetes_secret_v1
  steps:
    - config: {metadata: {name: app}, type: Opaque}
    - config: {metadata: {name: app}, type: example.com/other}
      plan: {type: [Opaque, example.com/other]}
      replaces: [type]

a ConfigMap that stops being immutable is replaced:
  type: kubernetes_config_map_v1
  steps:
    - config: {metadata: {name: app}, immutable: true}
    - config: {metadata: {name: app}, immutable: false}
      plan: {immutable: [true, false]}
      replaces: [immutable]

an immutable ConfigMap's labels change in place:
  type: kubernetes_config_map_v1
  steps:
    - config: {metadata: {name: app}, immutable: true}
    - config: {metadata: {name: app, labels: {a: b}}, immutable: true}
      plan: {metadata.labels: [null, {a: b}]}
      request: {metadata: {labels: {a: b}}}

another namespace replaces an object:
  type: kubernetes_config_map_v1
  steps:
    - config: {metadata: {name: app}}
    - config: {metadata: {name: app, namespace: shop}}
      plan: {metadata.namespace: [default, shop]}
      replaces: ["metadata[0].namespace"]

writing the default namespace changes nothing:
  type: kubernetes_config_map_v1
  steps:
    - config: {metadata: {name: app}}
    - config: {metadata: {name: app, namespace: default}}

a storage class's parameters replace it:
  type: kubernetes_storage_class_v1
  steps:
    - config: {metadata: {name: app}, storage_provisioner: disks, parameters: {type: slow}}
    - config: {metadata: {name: app}, storage_provisioner: disks, parameters: {type: fast}}
      plan: {parameters: [{type: slow}, {type: fast}]}
      replaces: [parameters]

a runtime class's handler replaces it:
  type: kubernetes_runtime_class_v1
  steps:
    - config: {metadata: {name: app}, handler: runc}
    - config: {metadata: {name: app}, handler: runsc}
      plan: {handler: [runc, runsc]}
      replaces: [handler]

a Service's address replaces it:
  type: kubernetes_service_v1
  steps:
    - config: {metadata: {name: app}, spec: {cluster_ip: 10.96.0.7}}
    - config: {metadata: {name: app}, spec: {cluster_ip: 10.96.0.8}}
      plan: {spec.cluster_ip: [10.96.0.7, 10.96.0.8]}
      replaces: ["spec[0].cluster_ip"]

writing the address that a Service was given changes nothing:
  type: kubernetes_service_v1
  steps:
    - config: {metadata: {name: app}, spec: {}}
      server: {spec: {clusterIP: 10.96.0.7}}
    - config: {metadata: {name: app}, spec: {cluster_ip: 10.96.0.7}}

a StatefulSet's service replaces it:
  type: kubernetes_stateful_set_v1
  steps:
    - config: {metadata: {name: app}, spec: {service_name: first}}
    - config: {metadata: {name: app}, spec: {service_name: second}}
      plan: {spec.service_name: [first, second]}
      replaces: ["spec[0].service_name"]

a claim grows in place:
  type: kubernetes_persistent_volume_claim_v1
  steps:
    - config: {metadata: {name: app}, spec: {resources: {requests: {storage: 1Gi}}}}
    - config: {metadata: {name: app}, spec: {resources: {requests: {storage: 2Gi}}}}
      plan: {spec.resources.requests: [{storage: 1Gi}, {storage: 2Gi}]}
      request: {spec: {resources: {requests: {storage: 2Gi}}}}

another spelling of a claim's size changes nothing:
  type: kubernetes_persistent_volume_claim_v1
  steps:
    - config: {metadata: {name: app}, spec: {resources: {requests: {storage: 1Gi}}}}
    - config: {metadata: {name: app}, spec: {resources: {requests: {storage: 1024Mi}}}}

a Job's parallelism changes in place:
  type: kubernetes_job_v1
  steps:
    - config: {metadata: {name: app}, spec: {parallelism: 2}}
    - config: {metadata: {name: app}, spec: {parallelism: 0}}
      plan: {spec.parallelism: [2, 0]}
      request: {spec: {parallelism: 0}}

an empty block that the server has anyway replaces nothing:
  type: kubernetes_resource_claim_template_v1
  steps:
    - config: {metadata: {name: app}, spec: {spec: {devices: {request: [{name: gpu}]}}}}
    - config: {metadata: {name: app}, spec: {metadata: {}, spec: {devices: {request: [{name: gpu}]}}}}
