kinds:
  core.v1.PersistentVolume:
    data: own
    wave: configuration
    readiness: conditions
    secret_fields: []
    rules: [release_first]

resources:
  kubernetes_persistent_volume_v1:
    identity_version: 0
    type: core.v1.PersistentVolume
    aliases: [kubernetes_persistent_volume]
    typing: legacy
    timeouts: {create: 5m}
    hooks: [wait_for_volume]
    fields:
      spec: {usage: required, collection: list}

data_sources:
  kubernetes_persistent_volume_v1:
    type: core.v1.PersistentVolume
    fields:
      spec: {usage: optional, collection: list}

types:
  core.v1.PersistentVolumeSpec:
    change: replace
    fields:
      accessModes: {collection: set, change: in_place}
      capacity: {equality: rounded, change: in_place}
      cephfs: {name: ceph_fs}
      claimRef: {variant: claim, keys: [name, namespace], unset: assigned, server_value: never, change: in_place}
      csi: &in_place {change: in_place}
      mountOptions: {collection: set, change: in_place}
      nodeAffinity: {unset: computed, change: replace_once_set}
      persistentVolumeReclaimPolicy: {unset: {server_default: Retain}, change: in_place}
      storageClassName: *in_place
      volumeAttributesClassName: {zero: unset, change: refuse_removal}
      volumeMode: {unset: {server_default: Filesystem}}
    attributes:
      persistent_volume_source:
        description: Where the volume is.
        place: {wraps: [awsElasticBlockStore, azureDisk, azureFile, cephfs, cinder, csi, fc, flexVolume, flocker, gcePersistentDisk,
          glusterfs, hostPath, iscsi, local, nfs, photonPersistentDisk, portworxVolume, quobyte, rbd, scaleIO, storageos,
          vsphereVolume]}

  # The controller completes the reference when it binds the claim.
  core.v1.ObjectReference/claim:
    fields:
      apiVersion: &assigned {unset: assigned}
      kind: *assigned
      namespace: {unset: {sends: default}}
      resourceVersion: *assigned
      uid: *assigned

  core.v1.CSIPersistentVolumeSource:
    change: replace
    fields:
      controllerExpandSecretRef: {change: replace_once_set}
      readOnly: &omitted {zero: omitted}

  core.v1.AzureFilePersistentVolumeSource:
    fields:
      readOnly: *omitted
      secretNamespace: {zero: unset}

  core.v1.CephFSPersistentVolumeSource:
    fields:
      monitors: {collection: set}
      readOnly: *omitted

  core.v1.CinderPersistentVolumeSource:
    fields: {readOnly: *omitted}

  core.v1.FlexPersistentVolumeSource:
    fields: {readOnly: *omitted}

  core.v1.GlusterfsPersistentVolumeSource:
    fields:
      endpoints: {name: endpoints_name}
      readOnly: *omitted

  core.v1.ISCSIPersistentVolumeSource:
    fields:
      chapAuthDiscovery: *omitted
      chapAuthSession: *omitted
      lun: {unset: {server_default: 0}}
      readOnly: *omitted

  core.v1.LocalVolumeSource:
    fields:
      path: {usage: optional}

  core.v1.RBDPersistentVolumeSource:
    fields:
      image: {name: rbd_image}
      monitors: {name: ceph_monitors, collection: set}
      pool: {name: rbd_pool}
      readOnly: *omitted
      user: {name: rados_user}

  core.v1.ScaleIOPersistentVolumeSource:
    fields:
      readOnly: *omitted
      sslEnabled: *omitted

  core.v1.StorageOSPersistentVolumeSource:
    fields: {readOnly: *omitted}
