resources:
  kubernetes_csi_driver_v1:
    type: storage.v1.CSIDriver
    aliases: [kubernetes_csi_driver]
    typing: legacy
    fields:
      spec: {usage: optional}

types:
  storage.v1.CSIDriverSpec:
    fields:
      attachRequired: {server_default: true, change: replace}
      fsGroupPolicy: {server_default: ReadWriteOnceWithFSType}
      podInfoOnMount: &false {server_default: false}
      requiresRepublish: *false
      seLinuxMount: *false
      storageCapacity: *false
      volumeLifecycleModes: {unset: computed, change: replace}
