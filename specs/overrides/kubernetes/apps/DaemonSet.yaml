kinds:
  apps.v1.DaemonSet:
    data: none
    wave: workloads
    readiness: daemon_set
    secret_fields: []
    pod_template: /spec/template

resources:
  kubernetes_daemon_set_v1:
    type: apps.v1.DaemonSet
    aliases: [kubernetes_daemonset]
    typing: legacy
    schema_version: 1
    identity_version: 1
    timeouts: {create: 10m, update: 10m, delete: 10m}
    hooks: [delete_dependents_first]
    fields:
      spec: {usage: required}
    attributes:
      wait_for_rollout:
        description: Wait until every node's pod is up to date and available.
        format: bool
        unset: {sends: true}
        hook: wait_for_daemon_set

types:
  apps.v1.DaemonSetSpec:
    fields:
      minReadySeconds: {zero: omitted}
      revisionHistoryLimit: {unset: {server_default: 10}}
      selector: {usage: optional, change: replace}
      updateStrategy: {name: strategy, unset: computed, union: true}

  apps.v1.DaemonSetUpdateStrategy:
    fields:
      rollingUpdate: {unset: computed}
      type: {unset: {server_default: RollingUpdate}}

  apps.v1.RollingUpdateDaemonSet:
    fields:
      maxSurge: {unset: {server_default: "0"}}
      maxUnavailable: {unset: {server_default: "1"}}
