data_sources:
  google_container_engine_versions:
    description: The versions that GKE offers in a location.
    handler: engine_versions
    attributes:
      location: {description: "A zone or region. If unset, the provider's."}
      project: {description: "The project. If unset, the provider's."}
      version_prefix: {description: "Only versions that start with this text, such as `1.33.`."}
      default_cluster_version: {description: The version that a new cluster gets., usage: output}
      latest_master_version: {description: The first of `valid_master_versions`., usage: output}
      latest_node_version: {description: The first of `valid_node_versions`., usage: output}
      valid_master_versions: {description: "Those for a control plane, the newest first.", collection: list, usage: output}
      valid_node_versions: {description: "Those for nodes, the newest first.", collection: list, usage: output}
      release_channel_default_version: {description: Each channel's default., collection: map, usage: output}
      release_channel_latest_version: {description: Each channel's newest., collection: map, usage: output}
      release_channel_upgrade_target_version: {description: What each channel upgrades to., collection: map, usage: output}

  google_client_config:
    description: The provider's own settings, and an access token.
    handler: client_config
    attributes:
      access_token: {description: A token of the provider's credentials., usage: output, sensitive: true}
      default_labels: {description: The provider's default labels., collection: map, usage: output}
      project: {description: The provider's project., usage: output}
      region: {description: The provider's region., usage: output}
      zone: {description: The provider's zone., usage: output}
