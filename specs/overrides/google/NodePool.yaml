resources:
  google_container_node_pool:
    type: container.NodePool
    description: A node pool of a GKE cluster.
    handler: node_pool
    typing: legacy
    schema_version: 1
    timeouts: {create: 2h, update: 2h, delete: 2h}
    attributes:
      cluster: {description: The cluster's name or id., usage: required, equality: link, change: replace}
      location: {description: "The cluster's zone or region. If unset, the provider's.", unset: assigned, change: replace}
      project: {description: "The project. If unset, the provider's.", unset: assigned, change: replace}
      deletion_policy:
        description: "What a destroy does: `DELETE`, `PREVENT` or `ABANDON`. If unset, the provider's, or `DELETE`."
        unset: computed
        validate: {pattern: ^(DELETE|PREVENT|ABANDON)$, expects: "DELETE, PREVENT or ABANDON"}
      operation: {description: The create that was still running when Terraform stopped., usage: output}

types:
  container.NodePool:
    fields:
      autopilotConfig: {exclude: It is reserved for the cluster autoscaler.}
      conditions: {usage: output, despite: {settable: It is what GKE reports of the present state.}}
      autoscaling: {zero: switch}
      config: {name: node_config, unset: standing, hook: default_scopes}
      etag: {exclude: It changes with every write.}
      # A resize in the console changes what the server shows.
      initialNodeCount: {unset: assigned, change: replace, sent: on_create, ungenerated: true, validate: &count {min: 0}}
      locations: {name: node_locations, collection: set, unset: assigned}
      maintenancePolicy: {collection: list}
      management: &standing {unset: standing}
      maxPodsConstraint: {flatten: {maxPodsPerNode: &fixed {unset: assigned, change: replace}}}
      name:
        <<: *fixed
        validate:
          conflicts_with: [name_prefix]
          pattern: "^[a-z]([-a-z0-9]{0,38}[a-z0-9])?$"
          expects: up to 40 lower-case letters, digits and hyphens, from a letter to a letter or digit
      networkConfig: *standing
      nodeDrainConfig: {collection: list, unset: standing}
      placementPolicy: {change: replace_members}
      bestEffortProvisioning: &refuse {change: refuse}
      queuedProvisioning: *refuse
      upgradeSettings: *standing
      version: {unset: assigned, equality: version, disruptive: true, ungenerated: true}
    attributes:
      ignore_node_count_changes:
        description: Do not ask Compute Engine for the pool's size. `node_count` then shows no drift, and `managed_instance_group_urls` is empty.
        format: bool
      name_prefix:
        description: The start of a name that is made up for it.
        zero: unset
        change: replace_once_set
        validate: {pattern: "^[a-z][-a-z0-9]{0,35}$", expects: "up to 36 lower-case letters, digits and hyphens, starting with a letter"}
      node_count: {description: The number of nodes in each zone., format: integer, unset: assigned, place: derived, hook: node_count, validate: *count}
      managed_instance_group_urls:
        description: The instance groups that its instance group managers manage.
        collection: list
        usage: output
        place: derived
        hook: instance_groups

  container.NodePoolAutoscaling:
    fields:
      enabled: {exclude: It is on while the block is there.}
      locationPolicy: &computed {unset: computed}
      maxNodeCount: {validate: *count}
      minNodeCount: {validate: {min: 0, at_most: max_node_count}}
      totalMaxNodeCount: {validate: *count}
      totalMinNodeCount: {validate: {min: 0, at_most: total_max_node_count}}

  container.NodePoolMaintenancePolicy:
    fields: {exclusionUntilEndOfSupport: {collection: list}}

  container.PlacementPolicy:
    fields: {policyName: &replace {change: replace}, tpuTopology: *refuse, type: *refuse}

  container.QueuedProvisioning: {change: refuse}

  container.NodeManagement:
    fields:
      autoRepair: {unset: {sends: true}}
      autoUpgrade: {unset: {sends: true}}
      upgradeOptions: {usage: output, despite: {settable: Each field in it is an output.}}

  container.NodeManagement/auto:
    description: How the pools that GKE makes are repaired and upgraded.

  container.NodeNetworkConfig:
    fields:
      acceleratorNetworkProfile: *replace
      additionalNodeNetworkConfigs: {unset: assigned, change: replace}
      additionalPodNetworkConfigs: *replace
      createPodRange: {change: replace, sent: on_create, hook: new_pod_range}
      datapathProvider: *refuse
      enablePrivateNodes: {unset: assigned, disruptive: true}
      network: {unset: assigned, equality: link, change: refuse, ungenerated: true}
      networkPerformanceConfig: {disruptive: true}
      podCidrOverprovisionConfig: *standing
      podIpv4CidrBlock: {<<: *fixed, format: range, ungenerated: true}
      podRange: *fixed
      subnetwork: {<<: *fixed, equality: link}

  container.AdditionalNodeNetworkConfig:
    fields:
      network: &link {unset: assigned, equality: link}
      subnetwork: *link

  container.AdditionalPodNetworkConfig:
    fields:
      maxPodsPerNode: {flatten: {maxPodsPerNode: {unset: assigned}}}
      subnetwork: {equality: link}

  container.PodCIDROverprovisionConfig:
    fields:
      disable: {name: disabled, change: refuse}

  container.UpgradeSettings:
    fields:
      blueGreenSettings: *computed
      maxSurge: {unset: assigned, validate: *count}
      maxUnavailable: {unset: assigned, validate: *count}
      strategy: {unset: {sends: SURGE}, hook: upgrade_strategy}

  container.UpgradeSettings/auto:
    fields: {blueGreenSettings: &auto {unset: computed, variant: auto}, maxSurge: *computed, maxUnavailable: *computed, strategy: *computed}

  container.BlueGreenSettings:
    fields: {nodePoolSoakDuration: *computed, standardRolloutPolicy: *computed}

  container.BlueGreenSettings/auto:
    fields: {standardRolloutPolicy: *auto}

  container.StandardRolloutPolicy:
    fields: {batchNodeCount: *computed, batchPercentage: {unset: computed, validate: {min: 0, max: 1}}, batchSoakDuration: *computed}

  container.StandardRolloutPolicy/auto:
    fields: {batchSoakDuration: {unset: absent}}

updates:
  container.NodePool:
    call: clusters.nodePools.update
    # How nodes are replaced comes before whatever replaces them.
    routes:
      - send: {upgradeSettings: upgradeSettings}
      - send: {nodeDrainConfig: nodeDrainConfig}
      - {call: clusters.update, send: {autoscaling: desiredNodePoolAutoscaling}}
      - {call: clusters.nodePools.setSize, send: {node_count: nodeCount}}
      - {call: clusters.nodePools.setManagement, send: {management: management}}
      - {send: {version: nodeVersion}, step: pool_version}
      - send: {locations: locations}
      - send: {networkConfig: nodeNetworkConfig}
      - send: {maintenancePolicy: maintenancePolicy}
      - call: clusters.update
        step: image
        send:
          config.imageType: desiredImageType
          config.nodeImageConfig.image: desiredImage
          config.nodeImageConfig.imageProject: desiredImageProject
      - step: disk
        send:
          config.machineType: machineType
          config.diskType: diskType
          config.diskSizeGb: diskSizeGb
          config.bootDisk: bootDisk
          config.storagePools: storagePools
      - send: {config.accelerators: accelerators}
      - send: {config.confidentialNodes: confidentialNodes}
      - send: {config.consolidationDelay: consolidationDelay}
      - send: {config.containerdConfig: containerdConfig}
      - send: {config.gvnic: gvnic}
      - send: {config.fastSocket: fastSocket}
      - send: {config.gcfsConfig: gcfsConfig}
      - send: {config.kubeletConfig: kubeletConfig}
      - send: {config.labels: labels.labels}
      - send: {config.linuxNodeConfig: linuxNodeConfig}
      - send: {config.loggingConfig: loggingConfig}
      - send: {config.resourceLabels: resourceLabels.labels}
      - send: {config.resourceManagerTags: resourceManagerTags}
      - send: {config.tags: tags.tags}
      - send: {config.taintConfig: taintConfig}
      - send: {config.taints: taints.taints}
      - send: {config.windowsNodeConfig: windowsNodeConfig}
      - send: {config.workloadMetadataConfig: workloadMetadataConfig}
    unused:
      clusterId: &url The URL says it.
      name: *url
      nodePoolId: *url
      projectId: *url
      zone: *url
      etag: GKE's own work changes it all the time, and each request is made from a fresh read.
      image: &image It goes through the cluster's update, as with hashicorp/google.
      imageProject: *image
      imageType: *image
      nodeConfigUpdateMode: &request It steers one request, and is no property of the pool.
      nodes: *request
      flexStart: &doubtful Nothing shows that GKE changes it, and hashicorp/google replaces the pool.
      maxRunDuration: *doubtful
      queuedProvisioning: *doubtful
