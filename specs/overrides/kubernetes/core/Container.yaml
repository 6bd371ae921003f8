types:
  # As it is in a template, where what the spec calls immutable can change.
  core.v1.Container:
    change: in_place
    fields:
      image: {rewritten: true}
      imagePullPolicy: {unset: computed, server_value: {rule: container_pull_policy}}
      resources: {stand_in: true}
      restartPolicy: {zero: unset}
      stdin: {zero: omitted}
      stdinOnce: {zero: omitted}
      terminationMessagePath: {unset: {server_default: /dev/termination-log}}
      terminationMessagePolicy: {unset: {server_default: File}}
      tty: {zero: omitted}

  core.v1.ResourceRequirements:
    change: in_place
    fields:
      limits: &amounts {equality: rounded, rewritten: true, stand_in: true}
      requests: *amounts

  core.v1.ContainerPort:
    fields:
      containerPort: {validate: {min: 1, max: 65535}}
      hostPort: {zero: omitted}

  core.v1.VolumeMount:
    fields:
      mountPropagation: {unset: {sends: None}}
      readOnly: {zero: omitted}
      recursiveReadOnly: {zero: unset}

  core.v1.ConfigMapKeySelector:
    fields:
      key: {usage: optional}
      optional: {unset: {sends: false}}

  core.v1.SecretKeySelector:
    fields:
      key: {usage: optional}
      optional: {unset: {sends: false}}

  core.v1.ConfigMapEnvSource:
    fields:
      optional: {unset: {sends: false}}

  core.v1.SecretEnvSource:
    fields:
      optional: {unset: {sends: false}}

  core.v1.FileKeySelector:
    fields:
      optional: {unset: {server_default: false}}

  core.v1.ObjectFieldSelector:
    fields:
      apiVersion: {unset: {server_default: v1}, untestable: The server takes no other value than its default.}
      fieldPath: {usage: optional}

  core.v1.ResourceFieldSelector:
    fields:
      divisor: {unset: {sends: "1"}}

  core.v1.Lifecycle:
    fields:
      postStart: {collection: list}
      preStop: {collection: list}

  core.v1.LifecycleHandler:
    fields:
      tcpSocket: {collection: list}

  core.v1.Probe:
    fields:
      failureThreshold: {unset: {server_default: 3}, zero: unset}
      grpc: {collection: list}
      initialDelaySeconds: {zero: omitted}
      periodSeconds: {unset: {server_default: 10}, zero: unset}
      successThreshold: {unset: {server_default: 1}, zero: unset}
      tcpSocket: {collection: list}
      timeoutSeconds: {unset: {server_default: 1}, zero: unset}

  core.v1.HTTPGetAction:
    fields:
      path: {unset: {server_default: /}}
      port: {usage: optional}
      scheme: {unset: {server_default: HTTP}}

  core.v1.HTTPHeader:
    fields:
      name: {usage: optional}
      value: {usage: optional}
