resources:
  kubernetes_bundle:
    description: Installs a Helm chart, files of YAML or a kustomization as one unit. It orders the objects, runs their hooks, waits until they are ready, and prunes those that leave the source.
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
      chart:
        description: A Helm chart, with or instead of `paths` and `content`. The `helm` on the `PATH` renders it, with the bundle's name as the release's.
        block: local.bundle.Chart
        collection: single
      kustomize_flags: {description: "Flags for each `kustomize build`, such as `--enable-helm`.", collection: list}
      exclude: {description: Globs over the keys of `objects`. The objects and hooks that they match are left out., collection: list}
      patches:
        description: By a glob over the keys of `objects`, a patch for the source of each object that it matches, written as in `kubernetes_patch`.
        format: dynamic
      keep:
        description: By a glob over the keys of `objects`, a list of paths to fields that keep their live values. They are written only where the object lacks them.
        format: dynamic
      renew:
        description: By a glob over the keys of `objects`, a list of paths to values of a Secret that an upgrade may draw anew, and that an adoption may change.
        format: dynamic
      namespace: {description: "The namespace for namespaced objects that name none; `default` if unset.", zero: unset}
      create_namespace: {description: Create `namespace` if it is missing. It is never deleted., format: bool}
      rollback: {description: "Undo an update that fails. If unset, the next apply goes on from where it failed.", format: bool}
      wait: {description: "Wait until every object is ready. If unset, `true`.", format: bool}
      adopt: {description: "Take over objects that exist already. If unset, such an object is an error.", format: bool}
      delete_data:
        description: On pruning and on destroy, also delete claims, volumes, and Namespaces and CRDs that hold others' objects. If unset, they stay.
        format: bool
      reveal_content: {description: "Show the values that come from `content`, from `patches` and from a chart's `values`, other than in Secrets.", format: bool}
      objects:
        description: What the source says of each object, as JSON, by `kind.group/namespace/name`.
        collection: map
        usage: output
      shared_fields:
        description: For each chart and subchart, the values that four or more of its objects have in one field, as JSON. `objects` has `(shared)` in their place.
        collection: map
        usage: output
      hooks:
        description: Each hook that has run, by its event and its key, with the revision in which it last did.
        collection: map
        usage: output
      resolved_chart: {description: "The chart's name and version, and a digest of its files.", usage: output}
      revision:
        description: Counts the applies that have changed a bundle with a chart, hooks, `patches`, `keep` or `rollback`.
        format: integer
        usage: output
      replaced:
        description: The objects that the latest replacement deleted and created again, each with its former uid.
        collection: map
        usage: output
      token:
        description: What tells this bundle's objects from those of any other with its name. Each bears it as the label `bundle.keelson/token`.
        usage: output

types:
  local.bundle.Chart:
    description: Where a chart is, and its values.
    attributes:
      source:
        description: A folder, an archive, a URL, an `oci://` reference, or a chart's name in `repository`.
        usage: required
      repository: {description: "The URL of a chart repository, or of a folder of an OCI registry.", zero: unset}
      version:
        description: The version or range of versions to fetch. If unset, the newest.
        zero: unset
        untestable: &remote A fixture has no repository. The tests of charts start one, and a registry.
      username: {description: The name with which to log in to the repository or the registry., zero: unset, untestable: *remote}
      password_wo: {description: The password for `username`., write_only: true, sensitive: true, untestable: *remote}
      values: {description: Values as texts of YAML. Later ones win., collection: list}
      values_wo:
        description: Values as a text of YAML, which win over `values`. They are in no plan and no state.
        write_only: true
        sensitive: true
