kinds:
  batch.v1.CronJob:
    data: none
    wave: workloads
    readiness: conditions
    secret_fields: []
    pod_template: /spec/jobTemplate/spec/template

resources:
  kubernetes_cron_job_v1:
    type: batch.v1.CronJob
    typing: legacy
    identity_version: 1
    timeouts: {delete: 1m}
    fields:
      spec: {usage: required}
  kubernetes_cron_job:
    identity_version: 0
    like: kubernetes_cron_job_v1
    schema_version: 1

types:
  batch.v1.CronJobSpec:
    fields:
      concurrencyPolicy: {unset: {server_default: Allow}}
      failedJobsHistoryLimit: {unset: {server_default: 1}}
      # A deadline of 0 would stop every run.
      startingDeadlineSeconds: {zero: unset}
      successfulJobsHistoryLimit: {unset: {server_default: 3}}
      suspend: {unset: {server_default: false}}
      timeZone: {name: timezone, zero: unset}
