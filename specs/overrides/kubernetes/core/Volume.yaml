types:
  core.v1.Volume:
    fields:
      cephfs: {name: ceph_fs}
      name: {usage: optional}
      projected: {collection: list}
    attributes:
      local:
        description: HashiCorp's provider takes this block, and makes an emptyDir of it.
        block: core.v1.LocalVolumeSource
        variant: ignored
        validate:
          refused: only a PersistentVolume can be local, and the pod would get an emptyDir, which loses its data. Use a claim, host_path or empty_dir

  core.v1.LocalVolumeSource/ignored:
    fields:
      fsType: {exclude: The enclosing block is refused.}

  core.v1.ConfigMapVolumeSource:
    fields:
      defaultMode: &mode {format: octal, unset: {server_default: "0644"}}
      items: &items {name: items}
      optional: &optional {unset: {sends: false}}

  core.v1.SecretVolumeSource:
    fields: {defaultMode: *mode, items: *items, optional: *optional}

  core.v1.DownwardAPIVolumeSource:
    fields: {defaultMode: *mode, items: *items}

  core.v1.ProjectedVolumeSource:
    fields:
      defaultMode: *mode
      sources: {name: sources}

  core.v1.VolumeProjection:
    fields:
      configMap: {collection: list}
      secret: {collection: list}

  core.v1.ConfigMapProjection:
    fields: {items: *items, optional: *optional}

  core.v1.SecretProjection:
    fields: {items: *items, optional: *optional}

  core.v1.DownwardAPIProjection:
    fields: {items: *items}

  core.v1.ServiceAccountTokenProjection:
    fields:
      expirationSeconds: {unset: {server_default: 3600}}

  core.v1.PodCertificateProjection:
    fields:
      maxExpirationSeconds: {unset: computed}

  core.v1.EmptyDirVolumeSource:
    fields:
      mode: {format: octal}

  core.v1.KeyToPath:
    fields:
      key: {usage: optional}
      mode: {format: octal}
      path: {usage: optional}

  core.v1.DownwardAPIVolumeFile:
    fields:
      fieldRef: {despite: {required: The server takes `resource_field_ref` in its place.}}
      mode: {format: octal}

  core.v1.HostPathVolumeSource:
    fields:
      path: {usage: optional}

  core.v1.ImageVolumeSource:
    fields:
      pullPolicy: {unset: computed, server_value: {rule: volume_pull_policy}}
      reference: {rewritten: true, despite: {required: A template may leave it to admission.}}

  core.v1.PersistentVolumeClaimVolumeSource:
    fields:
      claimName: {usage: optional}
      readOnly: {zero: omitted}

  core.v1.VolumeResourceRequirements:
    fields:
      limits: &amounts {equality: rounded, rewritten: true}
      requests: *amounts

  core.v1.PersistentVolumeClaimSpec:
    fields:
      accessModes: {collection: set}
      # "" asks for no class, where null asks for the default one.
      storageClassName: {zero: kept}
      volumeAttributesClassName: {zero: kept}
      volumeMode: {unset: {server_default: Filesystem}}
