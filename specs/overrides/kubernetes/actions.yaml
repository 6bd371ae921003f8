# What Terraform 1.14 and later can invoke.
actions:
  kubernetes_rollout_restart:
    description: Replaces the pods of some workloads, as `kubectl rollout restart` does, and waits for the new ones.
    handler: rollout_restart
    attributes:
      kind: {description: "Deployment, StatefulSet or DaemonSet.", usage: required}
      name: {description: The workload's name. Set either this or `label_selector`.}
      label_selector: {description: "Which workloads, such as `app=web,tier!=db`. There must be at least one."}
      namespace: {description: "The namespace. If unset, `default`."}
      wait: {description: Whether to wait until each has rolled out., format: bool, unset: {sends: true}}
      timeout: &timeout {description: How long to wait., format: duration, unset: {sends: 10m}}

  kubernetes_run_job:
    description: Runs a CronJob now, or a Job from a manifest, and waits for its end. If it fails, so does the run.
    handler: run_job
    attributes:
      cron_job: {description: The name of the CronJob whose template to run. Set either this or `manifest`.}
      manifest:
        description: >-
          The Job, with the API's own names. It may leave out `apiVersion` and `kind`. With `metadata.generateName`, it can
          run any number of times.
        format: dynamic
      namespace: {description: "The namespace. If unset, the manifest's, or else `default`."}
      wait: {description: Whether to wait until it has completed., format: bool, unset: {sends: true}}
      timeout: *timeout
