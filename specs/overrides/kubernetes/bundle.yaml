resources:
  kubernetes_bundle:
    description: Installs files of YAML, a kustomization or a rendered chart as one unit. It orders the objects, waits until they are ready, and prunes those that leave the source.
    handler: bundle
    has_no_id: true
    timeouts: {create: 10m, update: 10m, delete: 10m}
    attributes:
      name:
        description: With `namespace`, the bundle's identity in the cluster, which each object bears as labels. Changing it replaces nothing.
        usage: required
      paths:
        description: Files, folders and globs. A folder is read with its subfolders, and one that has a kustomization is built.
        collection: list
      content:
        description: YAML or JSON text, with or instead of `paths`. Its values are in no plan and no state.
        write_only: true
      namespace: {description: "The namespace for namespaced objects that name none; `default` if unset.", zero: unset}
      wait: {description: "Wait until every object is ready. If unset, `true`.", format: bool}
      adopt: {description: "Take over objects that exist already. If unset, such an object is an error.", format: bool}
      delete_data:
        description: On pruning and on destroy, also delete claims, volumes, and Namespaces and CRDs that hold others' objects. If unset, they stay.
        format: bool
      reveal_content: {description: "Show the values of the objects in `content`, other than Secrets.", format: bool}
      objects:
        description: What the source says of each object, as JSON, by `kind.group/namespace/name`.
        collection: map
        usage: output
      replaced:
        description: The objects that the latest replacement deleted and created again, each with its former uid.
        collection: map
        usage: output
      token:
        description: What tells this bundle's objects from those of any other with its name. Each bears it as the label `bundle.keelson/token`.
        usage: output
