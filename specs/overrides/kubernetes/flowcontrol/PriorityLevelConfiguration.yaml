kinds:
  flowcontrol.v1.PriorityLevelConfiguration: {data: none, wave: configuration, readiness: conditions, secret_fields: []}

resources:
  kubernetes_priority_level_configuration_v1:
    type: flowcontrol.v1.PriorityLevelConfiguration
    identity_version: 1
    fields:
      spec: {usage: required}

types:
  flowcontrol.v1.PriorityLevelConfigurationSpec:
    fields:
      exempt:
        untestable: Only the level named `exempt` may have it, and the server will not let that one be created or deleted.
      type: {untestable: Its other value is only for the level named `exempt`.}

  flowcontrol.v1.ExemptPriorityLevelConfiguration:
    fields:
      lendablePercent: {unset: {server_default: 0}}
      nominalConcurrencyShares: {unset: {server_default: 0}}

  flowcontrol.v1.LimitedPriorityLevelConfiguration:
    fields:
      lendablePercent: {unset: {server_default: 0}}
      nominalConcurrencyShares: {unset: {server_default: 30}}

  flowcontrol.v1.QueuingConfiguration:
    fields:
      handSize: {unset: {server_default: 8}, zero: unset}
      queueLengthLimit: {unset: {server_default: 50}, zero: unset}
      queues: {unset: {server_default: 64}, zero: unset}

conversions:
  flowcontrol.v1beta1.PriorityLevelConfiguration: &assured
    moves:
      - {at: [/spec/limited], new: /nominalConcurrencyShares, old: /assuredConcurrencyShares}
  flowcontrol.v1beta2.PriorityLevelConfiguration: *assured
