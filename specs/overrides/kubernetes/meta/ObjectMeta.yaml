types:
  # As it is in a template.
  meta.v1.ObjectMeta:
    fields:
      annotations: {foreign_keys: annotations}
      labels: {foreign_keys: labels}
      name: {change: in_place}
      namespace: {change: in_place}
      finalizers: {collection: set, unset: shared, server_value: any}
      ownerReferences: {unset: shared, server_value: any}
      creationTimestamp: {usage: output}
      deletionGracePeriodSeconds: {usage: output}
      deletionTimestamp: {usage: output}
      generation: {usage: output}
      resourceVersion: {usage: output}
      uid: {usage: output}
      managedFields: {exclude: The server's own record of who wrote what. It is often larger than the object.}
      selfLink: {exclude: No server has filled it in since Kubernetes 1.20.}

  meta.v1.ObjectMeta/cluster:
    fields:
      name: &name {unset: assigned, server_value: never, change: replace}
      generateName: &generate_name {change: replace}
      generation: &volatile {unknown_after: write}
      resourceVersion: *volatile
      namespace: {exclude: The kind is not namespaced.}

  meta.v1.ObjectMeta/namespaced:
    fields:
      name: *name
      generateName: *generate_name
      generation: *volatile
      resourceVersion: *volatile
      namespace: {unset: {sends: default}, change: replace}

  # The server copies a template's labels to an object that has none.
  meta.v1.ObjectMeta/labelled:
    fields:
      name: *name
      generateName: *generate_name
      generation: *volatile
      resourceVersion: *volatile
      namespace: {unset: {sends: default}, change: replace}
      labels: {unset: computed}

  # A claim gets its StatefulSet's namespace whatever this says. Without it, HashiCorp's provider would replace the set.
  meta.v1.ObjectMeta/claim_template:
    fields:
      namespace: {unset: {sends: default}}

  meta.v1.ObjectMeta/attributes:
    fields:
      name: *name
      generateName: *generate_name
      generation: &tolerated {unknown_after: write, usage: ignored}
      resourceVersion: *tolerated
      uid: {usage: ignored}
      namespace: {exclude: The kind is not namespaced.}
    attributes:
      namespace:
        description: Has no effect, because the kind is not namespaced.
        deprecated: The kind is not namespaced.
