kinds:
  storage.v1.CSIDriver: {data: none, wave: configuration, readiness: conditions, secret_fields: []}

resources:
  kubernetes_csi_driver_v1:
    identity_version: 0
    type: storage.v1.CSIDriver
    aliases: [kubernetes_csi_driver]
    typing: legacy
    fields:
      spec: {usage: optional}

types:
  storage.v1.CSIDriverSpec:
    fields:
      attachRequired: {unset: {server_default: true}, change: replace}
      fsGroupPolicy: {unset: {server_default: ReadWriteOnceWithFSType}, change: in_place}
      podInfoOnMount: &false {unset: {server_default: false}, change: in_place}
      requiresRepublish: *false
      seLinuxMount: *false
      storageCapacity: *false
      volumeLifecycleModes: {unset: computed, server_value: {rule: persistent_mode}, change: replace}
