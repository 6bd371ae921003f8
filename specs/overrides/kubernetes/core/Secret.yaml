kinds:
  core.v1.Secret:
    data: none
    wave: bindings
    readiness: conditions
    secret_fields: [data, stringData]
    shared_entries: /data
    rules: [data_size]
    is_inert: true

resources:
  kubernetes_secret_v1:
    type: core.v1.Secret
    aliases: [kubernetes_secret]
    typing: legacy
    identity_version: 1
    timeouts: {create: 1m}
    hooks: [binary_placeholders, text_placeholders]
    fields:
      data:
        description: The secret's values, as plain text. If null, the Secret keeps those that it has, and `{}` clears them.
        format: base64_text
        sensitive: true
        unset: assigned
        change: replace_if_immutable
        hook: secret_data
      immutable: {change: replace_if_immutable}
      stringData: {exclude: "Never stored. `data` takes plain text, and `data_wo` keeps it out of state."}
      type: {unset: {server_default: Opaque}, change: replace}
    attributes:
      binary_data:
        description: Further values, in base64.
        collection: map
        format: base64
        sensitive: true
        # Terraform generates a sensitive attribute as null, which must not empty an imported Secret.
        unset: assigned
        change: replace_if_immutable
        place: {through: data}
        hook: secret_data
      data_wo:
        description: Values as plain text that never reach the plan or the state. They are sent again when `data_wo_revision` or the set of keys changes.
        collection: map
        format: base64_text
        write_only: true
        place: {through: data}
        validate: {conflicts_with: [data]}
        hook: secret_data
      data_wo_revision:
        description: Change this number to send `data_wo` again.
        format: integer
        zero: omitted
        change: replace_if_immutable
        validate: {min: 1, requires: [data_wo]}
      binary_data_wo:
        description: Values in base64 that never reach the plan or the state. They are sent again when `binary_data_wo_revision` or the set of keys changes.
        collection: map
        format: base64
        write_only: true
        place: {through: data}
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
        unset: {sends: true}
        hook: wait_for_service_account_token

data_sources:
  kubernetes_secret_v1:
    also_ephemeral: true
    type: core.v1.Secret
    aliases: [kubernetes_secret]
    fields:
      data:
        description: >-
          The secret's values, as plain text. One that is not UTF-8 is in a form that this provider's resources store as
          the same bytes; for any other use, take it from `binary_data`.
        format: base64_text
        sensitive: true
        hook: secret_source
      stringData: {exclude: Never stored.}
    attributes:
      binary_data:
        description: The keys to read in base64, whose values here are ignored. It also has each value that is not UTF-8.
        collection: map
        sensitive: true
        place: {through: data}
        hook: secret_source
