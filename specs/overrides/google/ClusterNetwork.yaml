types:
  container.IPAllocationPolicy:
    fields:
      additionalIpRangesConfigs: {name: additional_ip_ranges_config, usage: optional, sent: after_create}
      additionalPodRangesConfig: {usage: optional, sent: after_create}
      allowRouteOverlap: &at_create {change: refuse, sent: on_create}
      autoIpamConfig: &standing {unset: standing}
      clusterIpv4Cidr: {exclude: It is the old name of `cluster_ipv4_cidr_block`.}
      clusterIpv4CidrBlock: &range {unset: assigned, change: replace, format: range, ungenerated: true}
      clusterSecondaryRangeName: &fixed {unset: assigned, change: replace}
      createSubnetwork: *at_create
      ipv6AccessType: {unset: assigned, change: refuse}
      networkTierConfig: *standing
      nodeIpv4Cidr: {exclude: It is the old name of `node_ipv4_cidr_block`.}
      nodeIpv4CidrBlock: &new_range {change: refuse, format: range, ungenerated: true}
      podCidrOverprovisionConfig: *standing
      servicesIpv4Cidr: {exclude: It is the old name of `services_ipv4_cidr_block`.}
      servicesIpv4CidrBlock: *range
      servicesSecondaryRangeName: *fixed
      stackType: {unset: {sends: IPV4}}
      subnetworkName: *at_create
      tpuIpv4CidrBlock: *new_range
      useIpAliases: &mode {exclude: It is `networking_mode`.}
      useRoutes: *mode

  container.AdditionalIPRangesConfig:
    fields:
      subnetwork: {equality: link}

  container.AdditionalPodRangesConfig:
    fields:
      podRangeNames: {collection: set}

  container.ControlPlaneEndpointsConfig:
    fields: {dnsEndpointConfig: *standing, ipEndpointsConfig: *standing}

  container.DNSEndpointConfig:
    fields:
      endpoint: {usage: ignored}

  # hashicorp/google keeps these under the API's deprecated names, and so do we. The requests use the current ones.
  container.IPEndpointsConfig:
    fields:
      authorizedNetworksConfig: {exclude: It is `master_authorized_networks_config`.}
      enablePublicEndpoint: {exclude: It is the opposite of `private_cluster_config.enable_private_endpoint`.}
      enabled: &assigned {unset: assigned}
      globalAccess: {exclude: It is `private_cluster_config.master_global_access_config`.}
      privateEndpointSubnetwork: {exclude: It is in `private_cluster_config`.}

  container.PrivateClusterConfig:
    fields:
      enablePrivateEndpoint: {hook: private_endpoint, despite: &moved {deprecated: It is sent in the place that succeeds it.}}
      enablePrivateNodes: {place: {moved_to: networkConfig.defaultEnablePrivateNodes}, despite: *moved}
      masterGlobalAccessConfig: {<<: *standing, despite: *moved}
      masterIpv4CidrBlock: {<<: *fixed, format: cidr, validate: {pattern: ^(.*/28)?$, expects: a /28 range}, hook: peered_range}
      privateEndpoint: {place: {read_from: controlPlaneEndpointsConfig.ipEndpointsConfig.privateEndpoint}}
      privateEndpointSubnetwork: {<<: *fixed, equality: link, place: {moved_to: controlPlaneEndpointsConfig.ipEndpointsConfig.privateEndpointSubnetwork}, despite: *moved}
      publicEndpoint: {place: {read_from: controlPlaneEndpointsConfig.ipEndpointsConfig.publicEndpoint}}

  container.PrivateClusterMasterGlobalAccessConfig:
    fields:
      enabled: {place: {moved_to: controlPlaneEndpointsConfig.ipEndpointsConfig.globalAccess}}

  container.CidrBlock:
    fields:
      cidrBlock: {format: cidr}

  container.MasterAuthorizedNetworksConfig:
    fields:
      cidrBlocks: {collection: set}
      enabled: {exclude: It is on while the block is there.}
      gcpPublicCidrsAccessEnabled: *assigned
      privateEndpointEnforcementEnabled: *assigned
