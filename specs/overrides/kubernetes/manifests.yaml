# The types that work on objects of any kind.
resources:
  kubernetes_manifest:
    description: Manages one object of any kind, by server-side apply.
    handler: manifest
    schema_version: 1
    has_no_id: true
    attributes:
      manifest: {description: "The object, with the API's own field names.", format: dynamic, usage: required}
      object:
        description: The object as the server has it, without its status and without a Secret's values. It is sensitive, since any value in the manifest may be.
        format: dynamic
        sensitive: true
        usage: ignored
      computed_fields:
        description: Paths in the manifest, such as `spec.replicas`, at which others' changes are no drift.
        collection: list
      field_manager: {description: How to write., block: local.manifest.FieldManager}
      wait: {description: What to wait for after each write. All that is given must hold., block: local.manifest.Wait}
      wait_for:
        description: As the `fields` of `wait`.
        block: local.manifest.WaitFor
        collection: object
        deprecated: Use the `wait` block.
      timeouts: {description: Limits on waiting., block: local.manifest.Timeouts}

  kubernetes_status:
    description: Manages a part of an existing object's status, through its status subresource.
    handler: status
    has_no_id: true
    attributes:
      api_version: &api_version {description: The apiVersion., usage: required}
      kind: &kind {description: The kind., usage: required}
      metadata: {description: Which object., block: local.patch.Target, usage: required}
      field_manager: {description: "The name to write under. If unset, `Terraform`."}
      force: {description: Take over values that another manager has set., format: bool}
      status: {description: "The fields to set, with the API's own names.", format: dynamic, usage: required}
      observed: {description: The whole status as the server has it., format: dynamic, sensitive: true, usage: output}

  kubernetes_cleanup:
    description: Deletes the objects that a selector matches when it is destroyed, as far as the plan named them. Creating, changing or replacing it deletes nothing.
    handler: cleanup
    has_no_id: true
    timeouts: {delete: 10m}
    attributes:
      api_version: *api_version
      kind: *kind
      namespace: {description: "The namespace; `default` if unset. A kind that has none takes none.", zero: unset}
      label_selector: {description: "Which objects, such as `app=web,tier!=db`. It must not be empty.", usage: required}
      field_selector: &field_selector {description: "Narrows them by their fields, such as `status.phase=Failed`."}

data_sources:
  kubernetes_resource:
    description: One object of any kind.
    handler: resource
    also_ephemeral: true
    schema_version: 1
    has_no_id: true
    attributes:
      api_version: *api_version
      kind: *kind
      metadata: {description: Which object., block: local.patch.Target, usage: required}
      object: {description: "The object without a Secret's values, or null if it does not exist.", format: dynamic, usage: ignored}
      secret_data: {description: "A Secret's `data`, in base64.", collection: map, usage: output, sensitive: true}

  kubernetes_resources:
    description: The objects of any kind that match selectors.
    handler: resources
    schema_version: 1
    has_no_id: true
    attributes:
      api_version: *api_version
      kind: *kind
      namespace: {description: "The namespace, if the kind has one. If unset, `default`.", zero: unset}
      all_namespaces: {description: Look in every namespace., format: bool, zero: unset, validate: {conflicts_with: [namespace]}}
      label_selector: {description: "Which objects, such as `app=web,tier!=db`."}
      field_selector: *field_selector
      limit: {description: "The most objects to give. If unset or 0, all.", format: integer, validate: {min: 0}}
      objects: {description: "The objects, without a Secret's values.", format: dynamic, usage: ignored}
      secret_data: {description: "Each Secret's `data` in base64, by `namespace/name`.", format: dynamic, usage: output, sensitive: true}

  kubernetes_api_resources:
    description: The API groups, versions and resources that the cluster serves.
    handler: api_resources
    has_no_id: true
    attributes:
      group: {description: 'Only this group. The core group is `""`.'}
      groups: {description: The groups., block: local.discovery.Group, collection: list, usage: output, place: {key: groups}}
      resources:
        description: The resources of every version, without subresources.
        block: local.discovery.Resource
        collection: list
        usage: output
        place: {key: resources}

types:
  local.manifest.FieldManager:
    description: The field manager of server-side apply.
    attributes:
      name: {description: "The name to write under. If unset, `Terraform`."}
      force_conflicts: {description: Take over values that another controller has set., format: bool}

  local.manifest.Wait:
    description: When the object counts as ready.
    attributes:
      rollout: {description: "Until a Deployment, DaemonSet or StatefulSet has rolled out.", format: bool}
      fields: &fields
        description: Until the value at each path matches its regular expression. `*` takes any value.
        collection: map
      condition: {description: Until the status has this condition., block: local.manifest.Condition, collection: list}

  local.manifest.WaitFor:
    description: When the object counts as ready.
    attributes:
      fields: *fields

  local.manifest.Condition:
    description: A condition in the object's status.
    attributes:
      type: {description: "Its type, such as `Ready`."}
      status: {description: "Its status. If unset, `True`."}

  local.manifest.Timeouts:
    description: Limits on waiting. Each is 10 minutes if unset.
    attributes:
      create: {description: "How long to wait on create. If set, also for the kind and the namespace to appear.", format: duration}
      update: {description: How long to wait on update., format: duration}
      delete: {description: How long to wait on delete., format: duration}

  local.discovery.Group:
    description: An API group.
    attributes:
      name: {description: Its name., usage: output, place: {key: name}}
      versions: {description: "Its versions, such as `v1`.", collection: list, usage: output, place: {key: versions}}
      preferred_version: {description: The version that the server prefers., usage: output, place: {key: preferredVersion}}

  local.discovery.Resource:
    description: A resource in one version.
    attributes:
      name: {description: "Its plural, as in URLs.", usage: output, place: {key: name}}
      kind: {description: Its kind., usage: output, place: {key: kind}}
      group: {description: Its group., usage: output, place: {key: group}}
      version: {description: Its version., usage: output, place: {key: version}}
      api_version: {description: Its group and version., usage: output, place: {key: apiVersion}}
      namespaced: {description: Whether its objects are in namespaces., format: bool, usage: output, place: {key: namespaced}}
      verbs: {description: What can be done with it., collection: list, usage: output, place: {key: verbs}}
      short_names: {description: Its abbreviations., collection: list, usage: output, place: {key: shortNames}}
