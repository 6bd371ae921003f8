# The volume sources that name a storage system.
types:
  core.v1.LocalObjectReference/volume_secret:
    attributes:
      namespace: &namespace
        description: Has no effect, because a pod's volume reads its Secret from the pod's namespace.
        deprecated: A pod's volume reads its Secret from the pod's namespace.

  core.v1.AWSElasticBlockStoreVolumeSource:
    fields:
      partition: &omitted {zero: omitted}
      readOnly: *omitted

  core.v1.AzureDiskVolumeSource:
    fields:
      diskURI: {name: data_disk_uri}
      readOnly: {unset: {server_default: false}}

  core.v1.AzureFileVolumeSource:
    fields: {readOnly: *omitted}
    attributes: {secret_namespace: *namespace}

  core.v1.CephFSVolumeSource:
    fields:
      monitors: {collection: set}
      readOnly: *omitted
      secretRef: &secret {variant: volume_secret}

  core.v1.CinderVolumeSource:
    fields: {readOnly: *omitted}

  core.v1.FCVolumeSource:
    fields:
      readOnly: *omitted
      targetWWNs: {name: target_ww_ns, collection: set}

  core.v1.FlexVolumeSource:
    fields: {readOnly: *omitted, secretRef: *secret}

  core.v1.GCEPersistentDiskVolumeSource:
    fields: {partition: *omitted, readOnly: *omitted}

  core.v1.GitRepoVolumeSource:
    fields:
      repository: {usage: optional}

  core.v1.GlusterfsVolumeSource:
    fields:
      endpoints: {name: endpoints_name}
      readOnly: *omitted

  core.v1.ISCSIVolumeSource:
    fields:
      chapAuthDiscovery: *omitted
      chapAuthSession: *omitted
      lun: {unset: {server_default: 0}}
      readOnly: *omitted

  core.v1.NFSVolumeSource:
    fields: {readOnly: *omitted}

  core.v1.PortworxVolumeSource:
    fields: {readOnly: *omitted}

  core.v1.QuobyteVolumeSource:
    fields: {readOnly: *omitted}

  core.v1.RBDVolumeSource:
    fields:
      image: {name: rbd_image}
      monitors: {name: ceph_monitors, collection: set}
      pool: {name: rbd_pool}
      readOnly: *omitted
      secretRef: *secret
      user: {name: rados_user}

  core.v1.ScaleIOVolumeSource:
    fields:
      readOnly: *omitted
      sslEnabled: *omitted

  core.v1.StorageOSVolumeSource:
    fields: {readOnly: *omitted}
