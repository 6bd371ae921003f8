kinds:
  apps.v1.ControllerRevision: {data: none, wave: workloads, readiness: conditions, secret_fields: [], is_inert: true}

resources:
  kubernetes_controller_revision_v1:
    type: apps.v1.ControllerRevision
    identity_version: 1
    fields:
      data: {usage: required, change: replace}
