kinds:
  core.v1.ReplicationController:
    data: none
    wave: workloads
    readiness: replicas
    secret_fields: []
    pod_template: /spec/template

resources:
  kubernetes_replication_controller_v1:
    identity_version: 0
    type: core.v1.ReplicationController
    aliases: [kubernetes_replication_controller]
    typing: legacy
    schema_version: 1
    timeouts: {create: 10m, update: 10m, delete: 10m}
    hooks: [delete_dependents_first, wait_for_replicas]
    fields:
      metadata: {variant: labelled}
      spec: {usage: required}

types:
  core.v1.ReplicationControllerSpec:
    fields:
      minReadySeconds: {zero: omitted}
      replicas: {unset: {server_default: 1}}
      selector: {unset: computed}
