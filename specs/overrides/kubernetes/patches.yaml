# The resources that manage a part of someone else's object, by server-side apply.
resources:
  kubernetes_labels:
    description: Manages some labels of an existing object.
    handler: labels
    typing: legacy
    attributes:
      api_version: &api_version {description: The object's apiVersion., usage: required, change: replace}
      kind: &kind {description: The object's kind., usage: required, change: replace}
      metadata: &metadata {description: Which object., block: local.patch.Target, usage: required, change: replace}
      field_manager: &field_manager {description: The name to write under., unset: {sends: Terraform}}
      force: &force {description: Take over values that another manager has set., format: bool}
      labels: {description: The labels., collection: map, usage: required, place: {key: labels}}

  kubernetes_annotations:
    description: Manages some annotations of an existing object, or of its pod template.
    handler: annotations
    typing: legacy
    attributes:
      api_version: *api_version
      kind: *kind
      metadata: *metadata
      field_manager: *field_manager
      force: *force
      annotations: {description: The object's annotations., collection: map, place: {key: annotations}}
      template_annotations: {description: Those of its pod template., collection: map, place: {key: templateAnnotations}}

  kubernetes_env:
    description: Manages some environment variables of a container in an existing workload.
    handler: env
    typing: legacy
    attributes:
      api_version: *api_version
      kind: *kind
      metadata: *metadata
      field_manager: *field_manager
      force: *force
      container: {description: The container's name., change: replace, zero: unset, validate: {conflicts_with: [init_container]}}
      init_container: {description: The init container's name., change: replace, zero: unset}
      env: {description: The variables., block: core.v1.EnvVar, collection: list, keys: [name], usage: required, place: {key: env}}

  kubernetes_config_map_v1_data:
    description: Manages some keys of an existing ConfigMap.
    handler: config_map_data
    typing: legacy
    attributes:
      metadata: &in_namespace {<<: *metadata, variant: in_namespace}
      field_manager: *field_manager
      force: *force
      data: {description: The keys and their values., collection: map, usage: required, place: {key: data}}

  kubernetes_secret_v1_data:
    description: Manages some keys of an existing Secret.
    handler: secret_data
    typing: legacy
    attributes:
      metadata: *in_namespace
      field_manager: *field_manager
      force: *force
      data:
        description: The keys and their values, as plain text.
        collection: map
        format: base64_text
        usage: required
        sensitive: true
        place: {key: data}

  kubernetes_node_taint:
    description: Manages some taints of an existing node.
    handler: node_taint
    typing: legacy
    attributes:
      metadata: {description: Which node., block: local.patch.Node, usage: required, change: replace}
      field_manager: *field_manager
      force: *force
      taint: {description: The taints., block: core.v1.Taint, collection: list, keys: [key, effect], usage: required, place: {key: taints}}
      displaced:
        description: Those of the taints that the node had before, as they were, in JSON. A destroy leaves them.
        usage: output
        unknown_after: write

types:
  local.patch.Node:
    description: Names a node.
    attributes:
      name: &name {description: Its name., usage: required}

  local.patch.Target:
    description: Names an object.
    attributes:
      name: *name
      namespace: {description: "Its namespace, if the kind has one. If unset, `default`.", zero: unset}

  local.patch.Target/in_namespace:
    attributes:
      namespace: {description: Its namespace., unset: {sends: default}}
