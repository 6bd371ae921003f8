types:
  # As it is in a template, where what the spec calls immutable can change.
  core.v1.PodSpec:
    change: in_place
    fields:
      activeDeadlineSeconds: {zero: unset}
      automountServiceAccountToken: {unset: {sends: true}}
      containers: {usage: optional}
      dnsPolicy: {unset: {server_default: ClusterFirst}}
      enableServiceLinks: {unset: {sends: true}}
      ephemeralContainers: {exclude: "The API refuses them on create, on update and in templates. They are added to a running pod with `kubectl debug`."}
      hostAliases: {name: host_aliases}
      hostIPC: {zero: omitted}
      hostNetwork: {zero: omitted}
      hostPID: {zero: omitted}
      hostnameOverride: {zero: unset}
      imagePullSecrets: {name: image_pull_secrets}
      overhead: {equality: rounded}
      restartPolicy: {unset: {server_default: Always}}
      runtimeClassName: {zero: unset}
      schedulerName: {unset: {server_default: default-scheduler}}
      securityContext: {unset: implied}
      serviceAccount: {exclude: "The old spelling of `service_account_name`, which sets and clears both."}
      serviceAccountName: {place: {mirrored_in: serviceAccount}}
      shareProcessNamespace: {unset: {sends: false}}
      terminationGracePeriodSeconds: {unset: {server_default: 30}}
      topologySpreadConstraints: {patched_by: topologyKey}

  core.v1.PodResourceClaim: {change: in_place}

  core.v1.Toleration:
    fields:
      operator: {unset: {sends: Equal}, validate: {also_known: [Gt, Lt]}}
      tolerationSeconds: {format: integer_string}

  core.v1.TopologySpreadConstraint:
    fields:
      labelSelector: {collection: list}
      matchLabelKeys: {collection: set}
      maxSkew: {unset: {sends: 1}}
      minDomains: {zero: unset}
      topologyKey: {usage: optional}
      whenUnsatisfiable: {unset: {sends: DoNotSchedule}}

checks:
  core.v1.PodDNSConfigOption: {needs: [name]}
