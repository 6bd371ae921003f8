kinds:
  apps.v1.StatefulSet:
    data: claims
    wave: workloads
    readiness: stateful_set
    secret_fields: []
    pod_template: /spec/template
    rules: [claim_templates]

resources:
  kubernetes_stateful_set_v1:
    type: apps.v1.StatefulSet
    aliases: [kubernetes_stateful_set]
    typing: legacy
    schema_version: 1
    identity_version: 1
    timeouts: {create: 10m, read: 10m, update: 10m, delete: 10m}
    hooks: [delete_dependents_first]
    fields:
      spec: {usage: required}
    attributes:
      wait_for_rollout:
        description: Wait until every replica is ready, and up to date as far as the update strategy goes.
        format: bool
        unset: {sends: true}
        hook: wait_for_stateful_set

types:
  apps.v1.StatefulSetSpec:
    fields:
      minReadySeconds: {zero: omitted}
      persistentVolumeClaimRetentionPolicy: {collection: list, unset: computed}
      podManagementPolicy: {unset: {server_default: OrderedReady}, change: replace}
      replicas: {format: integer_string, unset: assigned, server_value: never, validate: {min: 0}}
      revisionHistoryLimit: {unset: computed, server_value: {is: 10}}
      selector: {change: replace}
      serviceName: {change: replace}
      updateStrategy: {collection: list, unset: computed, union: true}
      # The rule `claim_templates` recreates the set around its pods and claims instead, where that can be done.
      volumeClaimTemplates: {variant: template, change: replace}

  apps.v1.StatefulSetPersistentVolumeClaimRetentionPolicy:
    fields:
      whenDeleted: {unset: {server_default: Retain}}
      whenScaled: {unset: {server_default: Retain}}

  apps.v1.StatefulSetUpdateStrategy:
    fields:
      rollingUpdate: {collection: list, unset: computed}
      # Without a type, older servers overwrite `rollingUpdate`.
      type: {unset: {sends: RollingUpdate}, validate: {also_known: [Recreate]}}

  apps.v1.RollingUpdateStatefulSetStrategy:
    fields:
      maxUnavailable: {unset: computed, server_value: {is: 1}}
      partition: {unset: {server_default: 0}}

  apps.v1.StatefulSetOrdinals:
    fields:
      start: {unset: {server_default: 0}}
