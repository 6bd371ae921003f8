# The types for objects that something else has made.
resources:
  kubernetes_patch:
    description: Sets or removes fields of an existing object of any kind, and by default puts the earlier values back.
    handler: patch
    has_no_id: true
    attributes:
      api_version: &api_version {description: The apiVersion., usage: required}
      kind: &kind {description: The kind., usage: required}
      metadata: &metadata {description: Which object., block: local.patch.Target, usage: required}
      patch:
        description: >-
          The fields to set, with the API's own names. A null removes a field. The items of a list that has keys merge by
          them, and an item with "$patch" = "delete" is removed. Any other list is replaced whole.
        format: dynamic
        usage: required
      on_destroy:
        description: >-
          What becomes of a field on destroy, or when it leaves the patch, while it still holds the patch's value: restore,
          remove or keep. If unset, restore. A patch of a Secret must name remove or keep.
      uid: {description: The uid of the object that was patched., usage: output}
      displaced:
        description: What the patch has written and what was there before, in JSON. It has nothing that a Secret held.
        usage: output
        sensitive: true

  kubernetes_wait:
    description: Waits for an object that something else makes, and gives its status. It changes nothing.
    handler: wait
    has_no_id: true
    timeouts: {create: 10m, update: 10m}
    attributes:
      api_version: *api_version
      kind: *kind
      metadata: *metadata
      rollout: {description: "Until a Deployment, DaemonSet or StatefulSet has rolled out.", format: bool}
      fields:
        description: Until each value at each path, in kubectl's JSONPath, matches its regular expression. `*` takes any value.
        collection: map
      condition: {description: Until the status has this condition., block: local.manifest.Condition, collection: list}
      triggers: {description: Any values. A change to them waits again., collection: map}
      status: {description: The object's status when it last met all of these., format: dynamic, usage: output}
