kinds:
  batch.v1.Job:
    data: none
    wave: workloads
    readiness: job
    secret_fields: []
    pod_template: /spec/template
    rules: [elastic_job]

resources:
  kubernetes_job_v1:
    type: batch.v1.Job
    aliases: [kubernetes_job]
    typing: legacy
    schema_version: 1
    identity_version: 1
    timeouts: {create: 1m, update: 1m, delete: 1m}
    hooks: [delete_dependents_first, job_labels]
    fields:
      metadata: {variant: labelled}
      spec: {usage: required, variant: job}
    attributes:
      wait_for_completion:
        description: Wait until the Job has completed, unless it is suspended.
        format: bool
        unset: {sends: true}
        hook: wait_for_job

types:
  # As it is in a CronJob.
  batch.v1.JobSpec:
    fields:
      activeDeadlineSeconds: {zero: unset}
      backoffLimit: {unset: {inherited: 6}}
      backoffLimitPerIndex: {change: in_place}
      completionMode: {unset: {inherited: NonIndexed}}
      completions: {unset: {sends: 1}}
      managedBy: {zero: unset, change: in_place}
      manualSelector: {untestable: "A change needs another selector, which only a new Job can have."}
      parallelism: {unset: {sends: 1}}
      scheduling: {change: in_place}
      successPolicy: {change: in_place}
      template: {variant: job}
      ttlSecondsAfterFinished: {format: integer_string}

  batch.v1.JobSpec/job:
    fields:
      backoffLimit: {unset: computed, server_value: {rule: backoff_limit}}
      backoffLimitPerIndex: &replace {change: replace}
      completionMode: {unset: {server_default: NonIndexed}, change: replace}
      # The hook lets an indexed Job change it together with `parallelism`.
      completions: *replace
      managedBy: *replace
      manualSelector: {unset: {server_default: false}}
      podFailurePolicy: *replace
      podReplacementPolicy: {unset: computed, server_value: {is: TerminatingOrFailed}}
      scheduling: {change: replace_members, variant: job}
      selector: {unset: computed, server_value: {rule: generated_selector}, change: replace}
      successPolicy: *replace
      suspend: {unset: {server_default: false}}
      template: *replace

  # As it is in a CronJob.
  batch.v1.JobSchedulingConfiguration:
    change: in_place

  # Only a gang's `minCount` can change.
  batch.v1.JobSchedulingConfiguration/job:
    fields:
      disruptionMode: *replace
      resourceClaims: *replace
      schedulingConstraints: *replace
      schedulingPolicy: {change: replace_members, variant: job}

  scheduling.v1alpha3.WorkloadPodGroupSchedulingPolicy/job:
    fields:
      basic: *replace
      gang: {change: replace_members}

  core.v1.PodTemplateSpec/job:
    fields:
      spec: {variant: job}

  core.v1.PodSpec/job:
    fields:
      restartPolicy: {unset: {sends: Never}}

  batch.v1.PodFailurePolicyRule:
    fields:
      action: {usage: optional}

  batch.v1.PodFailurePolicyOnExitCodesRequirement:
    fields:
      containerName: {zero: unset}
      operator: {usage: optional}

  batch.v1.PodFailurePolicyOnPodConditionsPattern:
    fields:
      status: {unset: {sends: "True"}}
      type: {usage: optional}
