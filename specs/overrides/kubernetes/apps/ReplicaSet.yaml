kinds:
  apps.v1.ReplicaSet:
    data: none
    wave: workloads
    readiness: replicas
    secret_fields: []
    pod_template: /spec/template

resources:
  kubernetes_replica_set_v1:
    type: apps.v1.ReplicaSet
    identity_version: 1
    timeouts: {create: 10m, update: 10m, delete: 10m}
    hooks: [delete_dependents_first, wait_for_replicas]
    fields:
      spec: {usage: required}

types:
  apps.v1.ReplicaSetSpec:
    fields:
      minReadySeconds: {zero: omitted}
      replicas: {unset: assigned, server_value: never}
      selector: {change: replace}
