# Kubernetes configurations that need no cluster to be judged.

a handler has no capitals:
  type: kubernetes_runtime_class_v1
  config: {handler: Runsc}
  errors: &label [handler must be an RFC 1123 label]

a handler has no dots:
  type: kubernetes_runtime_class_v1
  config: {handler: run.sc}
  errors: *label

a handler does not end in a dash:
  type: kubernetes_runtime_class_v1
  config: {handler: runsc-}
  errors: *label

a handler does not end in a line break:
  type: kubernetes_runtime_class_v1
  config: {handler: "runsc\n"}
  errors: *label

a handler is not empty:
  type: kubernetes_runtime_class_v1
  config: {handler: ""}
  errors: *label

a handler of 64 characters is too long:
  type: kubernetes_runtime_class_v1
  config: {handler: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}
  errors: *label

a handler of 63 characters is taken:
  type: kubernetes_runtime_class_v1
  config: {handler: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa, overhead: {pod_fixed: {cpu: 1G}}}

a quantity has no B:
  type: kubernetes_runtime_class_v1
  config: {handler: runsc, overhead: {pod_fixed: {cpu: 1GB}}}
  errors: ['overhead[0].pod_fixed["cpu"] must be a quantity']

an unknown value passes:
  type: kubernetes_runtime_class_v1
  config: {handler: (unknown), overhead: {pod_fixed: {cpu: (unknown)}}}

a port is from 1 to 65535:
  type: kubernetes_service_v1
  config: {spec: {port: [{port: 0}, {port: 1}, {port: 65535}, {port: 65536}]}}
  errors: ["port[0].port must be at least 1", "port[3].port must be at most 65535"]

replicas are not negative, though they are text:
  type: kubernetes_deployment_v1
  config: {spec: {replicas: "-1"}}
  errors: [replicas must be at least 0]

write-only data excludes stored data:
  type: kubernetes_secret_v1
  config: {data: {a: b}, data_wo: {a: b}}
  errors: [data_wo cannot be set together with data]

a revision needs its write-only data:
  type: kubernetes_secret_v1
  config: {data_wo_revision: 1}
  errors: [data_wo_revision needs data_wo]

binary data is base64:
  type: kubernetes_config_map_v1
  config: {binary_data: {good: /w==, bad: not base64}}
  errors: ['binary_data["bad"] must be']

a list has no null:
  type: kubernetes_role_v1
  config: {rule: [{verbs: [get, null]}]}
  errors: ["rule[0].verbs must not contain null"]

a value outside an enum only warns, since the server may be newer:
  type: kubernetes_service_v1
  config: {spec: {type: Nodeport}}
  warnings: [NodePort]

a deprecated field warns:
  type: kubernetes_service_v1
  config: {spec: {load_balancer_ip: 192.0.2.1}}
  warnings: [load_balancer_ip is deprecated]

a deprecated field that is empty does not:
  type: kubernetes_service_v1
  config: {spec: {load_balancer_ip: ""}}

a pod has no local volume, which the server would make an empty directory:
  type: kubernetes_pod_v1
  config: {spec: {volume: [{name: data, local: {path: /data}}]}}
  errors: [local cannot be set]

a CA bundle that is encoded twice warns:
  type: kubernetes_api_service_v1
  config: {spec: {ca_bundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJPakNCN2FBREFnRUNBaFFlMHFPVnVqY1dQaHgy}}
  warnings: [is not sent]
