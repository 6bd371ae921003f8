kinds:
  apps.v1.Deployment:
    data: none
    wave: workloads
    readiness: deployment
    secret_fields: []
    pod_template: /spec/template

resources:
  kubernetes_deployment_v1:
    type: apps.v1.Deployment
    aliases: [kubernetes_deployment]
    typing: legacy
    schema_version: 1
    identity_version: 1
    timeouts: {create: 10m, update: 10m, delete: 10m}
    hooks: [delete_dependents_first]
    fields:
      spec: {usage: required}
    attributes:
      wait_for_rollout:
        description: Wait until every replica is up to date and available.
        format: bool
        unset: {sends: true}
        hook: wait_for_deployment

types:
  apps.v1.DeploymentSpec:
    fields:
      minReadySeconds: {zero: omitted}
      paused: {zero: omitted}
      progressDeadlineSeconds: {unset: {server_default: 600}}
      # Handing the count to an autoscaler must not reset it to 1.
      replicas: {format: integer_string, unset: assigned, server_value: never, validate: {min: 0}}
      revisionHistoryLimit: {unset: {server_default: 10}}
      selector: {usage: optional, change: replace}
      strategy: {unset: computed}

  apps.v1.DeploymentStrategy:
    fields:
      rollingUpdate: {unset: computed}
      type: {unset: {server_default: RollingUpdate}}

  apps.v1.RollingUpdateDeployment:
    fields:
      maxSurge: {unset: {server_default: 25%}}
      maxUnavailable: {unset: {server_default: 25%}}
