types:
  core.v1.Container:
    fields:
      image: {rewritten: true}
      imagePullPolicy: {unset: computed}
      resources: {stand_in: true}
      restartPolicy: {zero: unset}
      stdin: {zero: omitted}
      stdinOnce: {zero: omitted}
      terminationMessagePath: {server_default: /dev/termination-log}
      terminationMessagePolicy: {server_default: File}
      tty: {zero: omitted}

  core.v1.ResourceRequirements:
    fields:
      limits: &amounts {format: amount, rewritten: true, stand_in: true}
      requests: *amounts

  core.v1.ContainerPort:
    fields:
      containerPort: {validate: {min: 1, max: 65535}}
      hostPort: {zero: omitted}
      protocol: {server_default: TCP}

  core.v1.VolumeMount:
    fields:
      mountPropagation: {default: None}
      readOnly: {zero: omitted}
      recursiveReadOnly: {zero: unset}

  core.v1.ConfigMapKeySelector:
    fields:
      key: {usage: optional}
      optional: {default: false}

  core.v1.SecretKeySelector:
    fields:
      key: {usage: optional}
      optional: {default: false}

  core.v1.ConfigMapEnvSource:
    fields:
      optional: {default: false}

  core.v1.SecretEnvSource:
    fields:
      optional: {default: false}

  core.v1.FileKeySelector:
    fields:
      optional: {server_default: false}

  core.v1.ObjectFieldSelector:
    fields:
      apiVersion: {server_default: v1}
      fieldPath: {usage: optional}

  core.v1.ResourceFieldSelector:
    fields:
      divisor: {default: "1"}

  core.v1.Lifecycle:
    fields:
      postStart: {collection: list}
      preStop: {collection: list}

  core.v1.LifecycleHandler:
    fields:
      tcpSocket: {collection: list}

  core.v1.Probe:
    fields:
      failureThreshold: {server_default: 3, zero: unset}
      grpc: {collection: list}
      initialDelaySeconds: {zero: omitted}
      periodSeconds: {server_default: 10, zero: unset}
      successThreshold: {server_default: 1, zero: unset}
      tcpSocket: {collection: list}
      timeoutSeconds: {server_default: 1, zero: unset}

  core.v1.HTTPGetAction:
    fields:
      path: {server_default: /}
      port: {usage: optional}
      scheme: {server_default: HTTP}

  core.v1.HTTPHeader:
    fields:
      name: {usage: optional}
      value: {usage: optional}
