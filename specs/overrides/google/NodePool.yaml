resources:
  google_container_node_pool:
    type: container.NodePool
    description: A node pool of a GKE cluster.
    handler: node_pool
    typing: legacy
    schema_version: 1
    timeouts: {create: 60m, update: 60m, delete: 60m}
    attributes:
      cluster: {description: The cluster's name or id., usage: required, format: link, change: replace}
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
      conditions: {usage: output}
      config: {name: node_config, unset: standing}
      etag: {exclude: It changes with every write.}
      # A resize in the console changes what the server shows.
      initialNodeCount: {unset: assigned, change: replace, input_only: true}
      locations: {name: node_locations, collection: set, unset: assigned}
      management: &standing {unset: standing}
      maxPodsConstraint: {flatten: {maxPodsPerNode: &fixed {unset: assigned, change: replace}}}
      name: {<<: *fixed, validate: {conflicts_with: [name_prefix]}}
      networkConfig: *standing
      nodeDrainConfig: {collection: list, unset: standing}
      placementPolicy: &replace {change: replace}
      bestEffortProvisioning: &refuse {change: refuse}
      upgradeSettings: *standing
      version: {unset: assigned, format: version}
    attributes:
      name_prefix: {description: The start of a name that is made up for it., zero: unset, change: replace_once_set}
      node_count: {description: The number of nodes in each zone., format: integer, unset: assigned, derived: true, validate: {min: 0}}
      managed_instance_group_urls:
        description: The instance groups that its instance group managers manage.
        collection: list
        usage: output
        derived: true

  container.NodePoolAutoscaling:
    fields:
      enabled: {exclude: It is on while the block is there.}
      locationPolicy: &computed {unset: computed}

  container.NodeManagement:
    fields:
      autoRepair: {default: true}
      autoUpgrade: {default: true}
      upgradeOptions: {usage: output}

  container.NodeNetworkConfig:
    fields:
      acceleratorNetworkProfile: *replace
      additionalNodeNetworkConfigs: {unset: assigned, change: replace}
      additionalPodNetworkConfigs: *replace
      createPodRange: {change: replace, input_only: true}
      datapathProvider: *refuse
      enablePrivateNodes: {unset: assigned}
      network: {unset: assigned, format: link, change: refuse}
      podCidrOverprovisionConfig: {unset: standing, change: replace}
      podIpv4CidrBlock: {<<: *fixed, format: range}
      podRange: *fixed
      subnetwork: {<<: *fixed, format: link}

  container.AdditionalNodeNetworkConfig:
    fields:
      network: &link {unset: assigned, format: link}
      subnetwork: *link

  container.AdditionalPodNetworkConfig:
    fields:
      maxPodsPerNode: {flatten: {maxPodsPerNode: {unset: assigned}}}
      subnetwork: {format: link}

  container.PodCIDROverprovisionConfig:
    fields:
      disable: {name: disabled}

  container.UpgradeSettings:
    fields:
      blueGreenSettings: *computed
      maxSurge: &assigned {unset: assigned}
      maxUnavailable: *assigned
      strategy: *computed

  container.BlueGreenSettings:
    fields: {nodePoolSoakDuration: *computed, standardRolloutPolicy: *computed}

  container.StandardRolloutPolicy:
    fields: {batchNodeCount: *computed, batchPercentage: *computed, batchSoakDuration: *computed}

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
      - send: {queuedProvisioning: queuedProvisioning}
      - {call: clusters.update, send: {config.imageType: desiredImageType}}
      - send: {config.nodeImageConfig.image: image, config.nodeImageConfig.imageProject: imageProject}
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
      - send: {config.flexStart: flexStart}
      - send: {config.gcfsConfig: gcfsConfig}
      - send: {config.kubeletConfig: kubeletConfig}
      - send: {config.labels: labels.labels}
      - send: {config.linuxNodeConfig: linuxNodeConfig}
      - send: {config.loggingConfig: loggingConfig}
      - send: {config.maxRunDuration: maxRunDuration}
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
      imageType: It goes through the cluster's update, as with hashicorp/google.
      nodeConfigUpdateMode: &request It steers one request, and is no property of the pool.
      nodes: *request
