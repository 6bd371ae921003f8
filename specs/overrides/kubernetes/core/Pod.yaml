kinds:
  core.v1.Pod:
    data: none
    wave: workloads
    readiness: pod
    secret_fields: []
    pod_template: ""
    rules: [pod_updates]

resources:
  kubernetes_pod_v1:
    type: core.v1.Pod
    aliases: [kubernetes_pod]
    typing: legacy
    schema_version: 1
    identity_version: 1
    timeouts: {create: 5m, delete: 5m}
    hooks: [pod_admission]
    fields:
      spec: {usage: required, variant: pod}
    attributes:
      target_state:
        description: The phases to wait for on create. If unset, `Running`.
        collection: list
        validate: {pattern: ^(Pending|Running|Succeeded|Failed|Unknown)$, expects: "Pending, Running, Succeeded, Failed or Unknown"}
        hook: wait_for_pod

data_sources:
  kubernetes_pod_v1:
    type: core.v1.Pod
    aliases: [kubernetes_pod]
    fields:
      status: {exclude: "`status` is the pod's phase."}
    attributes:
      status: {description: The pod's phase., usage: output, place: {through: status}, hook: pod_phase}

types:
  # The hook lets through the changes that are allowed in one direction only.
  core.v1.PodSpec/pod:
    change: replace
    fields:
      containers: &containers {variant: pod, change: replace_members}
      initContainers: *containers
      nodeName: {unset: assigned}
      serviceAccountName: {unset: {server_default: default}}

  core.v1.Container/pod:
    change: replace
    fields:
      image: {change: in_place}
      resources: {variant: pod}

  core.v1.ResourceRequirements/pod:
    fields:
      # The server copies limits to the requests that are missing.
      requests: {unset: shared}

  core.v1.PodStatus:
    fields:
      hostIPs: {name: host_ips}
      podIPs: {name: pod_ips}
