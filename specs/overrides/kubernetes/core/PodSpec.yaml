types:
  core.v1.PodSpec:
    fields:
      activeDeadlineSeconds: {zero: unset}
      automountServiceAccountToken: {default: true}
      containers: {usage: optional}
      dnsPolicy: {server_default: ClusterFirst}
      enableServiceLinks: {default: true}
      ephemeralContainers: {exclude: "The API refuses them on create, on update and in templates. They are added to a running pod with `kubectl debug`."}
      hostAliases: {name: host_aliases}
      hostIPC: {zero: omitted}
      hostNetwork: {zero: omitted}
      hostPID: {zero: omitted}
      hostnameOverride: {zero: unset}
      imagePullSecrets: {name: image_pull_secrets}
      overhead: {format: amount}
      restartPolicy: {server_default: Always}
      runtimeClassName: {zero: unset}
      schedulerName: {server_default: default-scheduler}
      securityContext: {unset: implied}
      serviceAccount: {exclude: "The old spelling of `service_account_name`, which sets and clears both."}
      serviceAccountName: {mirror: serviceAccount}
      shareProcessNamespace: {default: false}
      terminationGracePeriodSeconds: {server_default: 30}

  core.v1.Toleration:
    fields:
      operator: {default: Equal}
      tolerationSeconds: {format: integer_string}

  core.v1.TopologySpreadConstraint:
    fields:
      labelSelector: {collection: list}
      matchLabelKeys: {collection: set}
      maxSkew: {default: 1}
      minDomains: {zero: unset}
      topologyKey: {usage: optional}
      whenUnsatisfiable: {default: DoNotSchedule}
