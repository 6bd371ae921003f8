kinds:
  core.v1.PersistentVolumeClaim:
    data: own
    wave: bindings
    readiness: claim
    secret_fields: []
    rules: [claim_resize]

resources:
  kubernetes_persistent_volume_claim_v1:
    identity_version: 0
    type: core.v1.PersistentVolumeClaim
    aliases: [kubernetes_persistent_volume_claim]
    typing: legacy
    timeouts: {create: 5m}
    fields:
      spec: {usage: required, variant: claim}
    attributes:
      wait_until_bound:
        description: On create, wait until the claim has a volume.
        format: bool
        unset: {sends: true}
        hook: wait_for_claim

data_sources:
  kubernetes_persistent_volume_claim_v1:
    type: core.v1.PersistentVolumeClaim
    aliases: [kubernetes_persistent_volume_claim]
    fields:
      spec: {usage: optional, collection: list, variant: read}

types:
  core.v1.PersistentVolumeClaimSpec/claim:
    change: replace
    fields:
      # The server copies each to the other.
      dataSource: {unset: computed}
      dataSourceRef: {unset: computed}
      resources: {variant: claim, change: in_place}
      storageClassName: {unset: assigned, server_value: never, change: replace_once_set}
      volumeAttributesClassName: {change: in_place}
      volumeName: {unset: assigned, server_value: {rule: provisioned_volume}, change: replace_once_set}

  core.v1.VolumeResourceRequirements/claim:
    fields:
      limits: {change: replace}
      # Once the claim is bound.
      requests: {change: in_place}

  core.v1.PersistentVolumeClaimSpec/read:
    fields:
      accessModes: &output {usage: output}
      dataSource: *output
      dataSourceRef: *output
      resources: *output
      selector: {collection: list}

  core.v1.PersistentVolumeClaim/template:
    fields:
      metadata: {variant: claim_template}
      status: {exclude: A template has none.}
