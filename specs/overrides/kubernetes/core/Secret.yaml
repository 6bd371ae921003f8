resources:
  kubernetes_secret_v1:
    type: core.v1.Secret
    aliases: [kubernetes_secret]
    typing: legacy
    identity_version: 1
    timeouts: {create: 1m}
    hooks: [data_size]
    fields:
      data:
        description: The secret's values, as plain text. If unset, it shows those that a controller fills in.
        format: base64_text
        sensitive: true
        unset: computed
        change: replace_if_immutable
        hook: secret_data
      immutable: {change: replace_if_immutable}
      stringData: {exclude: "Never stored. `data` takes plain text, and `data_wo` keeps it out of state."}
      type: {server_default: Opaque, change: replace}
    attributes:
      binary_data:
        description: Further values, in base64.
        collection: map
        format: base64
        sensitive: true
        # Terraform generates a sensitive attribute as null, which must not empty an imported Secret.
        unset: computed
        change: replace_if_immutable
        through: data
        hook: secret_data
      data_wo:
        description: Values as plain text that never reach the plan or the state. A changed value is sent only when `data_wo_revision` changes.
        collection: map
        format: base64_text
        write_only: true
        through: data
        validate: {conflicts_with: [data]}
        hook: secret_data
      data_wo_revision:
        description: Change this number to send `data_wo` again.
        format: integer
        zero: omitted
        change: replace_if_immutable
        validate: {min: 1, requires: [data_wo]}
      binary_data_wo:
        description: Values in base64 that never reach the plan or the state. A changed value is sent only when `binary_data_wo_revision` changes.
        collection: map
        format: base64
        write_only: true
        through: data
        validate: {conflicts_with: [binary_data]}
        hook: secret_data
      binary_data_wo_revision:
        description: Change this number to send `binary_data_wo` again.
        format: integer
        zero: omitted
        change: replace_if_immutable
        validate: {min: 1, requires: [binary_data_wo]}
      wait_for_service_account_token:
        description: For a service account token, wait until the token has been filled in.
        format: bool
        default: true
        hook: wait_for_service_account_token

data_sources:
  kubernetes_secret_v1:
    type: core.v1.Secret
    aliases: [kubernetes_secret]
    fields:
      data: {description: "The secret's values, as plain text.", format: base64_text, sensitive: true, hook: secret_data}
      stringData: {exclude: Never stored.}
    attributes:
      binary_data:
        description: The keys to read in base64. The values given here are ignored.
        collection: map
        sensitive: true
        through: data
        hook: secret_data
