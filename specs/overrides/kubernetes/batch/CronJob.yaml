resources:
  kubernetes_cron_job_v1:
    type: batch.v1.CronJob
    typing: legacy
    identity_version: 1
    timeouts: {delete: 1m}
    fields:
      spec: {usage: required}
  kubernetes_cron_job:
    like: kubernetes_cron_job_v1
    schema_version: 1

types:
  batch.v1.CronJobSpec:
    fields:
      concurrencyPolicy: {server_default: Allow}
      failedJobsHistoryLimit: {server_default: 1}
      # A deadline of 0 would stop every run.
      startingDeadlineSeconds: {zero: unset}
      successfulJobsHistoryLimit: {server_default: 3}
      suspend: {server_default: false}
      timeZone: {name: timezone, zero: unset}
