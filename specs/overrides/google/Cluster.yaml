resources:
  google_container_cluster:
    type: container.Cluster
    description: A GKE cluster.
    handler: cluster
    typing: legacy
    schema_version: 2
    timeouts: {create: 90m, read: 90m, update: 90m, delete: 90m}

data_sources:
  google_container_cluster:
    type: container.Cluster
    description: An existing GKE cluster.
    handler: cluster
    arguments: [name, location, project]

types:
  container.Cluster:
    fields:
      addonsConfig: &standing {unset: standing}
      alphaClusterFeatureGates: &refuse {change: refuse}
      anonymousAuthenticationConfig: *standing
      authenticatorGroupsConfig: *standing
      autopilot:
        flatten:
          enabled: {name: enable_autopilot, change: replace}
          clusterPolicyConfig: {name: autopilot_cluster_policy_config, unset: standing}
          conversionStatus: {name: autopilot_conversion_status}
          privilegedAdmissionConfig: {flatten: {allowlistPaths: {name: autopilot_privileged_admission, unset: computed}}}
          workloadPolicyConfig: {flatten: {}}
      autoscaling: {name: cluster_autoscaling, unset: standing}
      binaryAuthorization: *standing
      clusterIpv4Cidr: {unset: assigned, change: replace, format: range}
      clusterTelemetry: *standing
      compliancePostureConfig: *standing
      conditions: {usage: output}
      confidentialNodes: {unset: standing, change: replace}
      controlPlaneEgress: *standing
      controlPlaneEndpointsConfig: *standing
      costManagementConfig: *standing
      currentEmulatedVersion: {name: emulated_version}
      currentMasterVersion: {name: master_version}
      currentNodeVersion:
        name: node_version
        description: The version of the default pool's nodes.
        usage: optional
        unset: assigned
        format: version
      databaseEncryption: *standing
      defaultMaxPodsConstraint: {flatten: {maxPodsPerNode: {name: default_max_pods_per_node, unset: assigned, change: replace}}}
      description: &replace {change: replace}
      enableKubernetesAlpha: *replace
      enableTpu: *replace
      enterpriseConfig: *standing
      etag: {exclude: It changes with every write.}
      fleet: *standing
      gkeAutoUpgradeConfig: *standing
      id: {name: uid}
      identityServiceConfig: *standing
      initialClusterVersion: {exclude: It is `min_master_version`.}
      initialNodeCount: {change: replace, input_only: true}
      ipAllocationPolicy: *standing
      labelFingerprint: {usage: output, volatile: true}
      legacyAbac: {flatten: {enabled: {name: enable_legacy_abac}}}
      location: {exclude: "The attribute of this name is a part of the id."}
      locations: {name: node_locations, collection: set, unset: assigned}
      loggingConfig: *standing
      loggingService: &assigned {unset: assigned}
      master: {usage: output}
      masterAuth: *standing
      masterAuthorizedNetworksConfig: {unset: computed}
      masterIpv4CidrBlock: {exclude: "It is in `private_cluster_config`."}
      meshCertificates: *standing
      monitoringConfig: *standing
      monitoringService: *assigned
      name: {usage: required, change: replace}
      network: &network {unset: assigned, change: replace, format: link}
      networkConfig:
        flatten:
          datapathProvider: *assigned
          dataplaneV2Config: {flatten: {scalabilityMode: {name: dataplane_optimization_mode}}, change: refuse}
          defaultEnablePrivateNodes: {exclude: It is `private_cluster_config.enable_private_nodes`.}
          defaultSnatStatus: *standing
          dnsConfig: *standing
          enableFqdnNetworkPolicy: {change: replace_removal}
          enableIntraNodeVisibility: {name: enable_intranode_visibility, unset: computed}
          enableL4ilbSubsetting: {name: enable_l4_ilb_subsetting, unset: assigned, change: replace_removal}
          gatewayApiConfig: *standing
          network: &shown {exclude: The attribute of this name shows it.}
          privateIpv6GoogleAccess: *assigned
          serviceExternalIpsConfig: *standing
          subnetwork: *shown
      networkPolicy: *standing
      nodeConfig: *standing
      nodeCreationConfig: *standing
      nodePoolAutoConfig: *standing
      nodePoolDefaults: *standing
      nodePools: {name: node_pool, unset: standing, keys: [name]}
      notificationConfig: *standing
      parentProductConfig: {exclude: It is for Google's own products.}
      podAutoscaling: *standing
      podSecurityPolicyConfig: *standing
      privateCluster: {exclude: It is `private_cluster_config.enable_private_nodes`.}
      privateClusterConfig: *standing
      protectConfig: *standing
      rbacBindingConfig: *standing
      releaseChannel: *standing
      secretManagerConfig: *standing
      secretSyncConfig: *standing
      securityPostureConfig: *standing
      shieldedNodes: {flatten: {enabled: {name: enable_shielded_nodes, default: true}}}
      subnetwork: *network
      targetNodeVersion: {change: refuse, format: version}
      tpuConfig: *standing
      verticalPodAutoscaling: *standing
      workloadAltsConfig: *standing
      workloadIdentityConfig: *standing
    attributes:
      location: {description: "Its zone or region. If unset, the provider's zone, or else its region.", unset: assigned, change: replace}
      project: {description: "The project. If unset, the provider's.", unset: assigned, change: replace}
      min_master_version:
        description: The least version of the control plane. It is upgraded if this changes to more than it runs.
        derived: true
        zero: unset
      networking_mode:
        description: "`VPC_NATIVE` or `ROUTES`."
        derived: true
        unset: assigned
        change: replace
        validate: {pattern: ^(VPC_NATIVE|ROUTES)$, expects: VPC_NATIVE or ROUTES}
      remove_default_node_pool: {description: "Delete the pool `default-pool` once the cluster is made.", format: bool}
      deletion_protection: {description: "A destroy fails until `false` has been applied.", format: bool, default: true}
      deletion_policy:
        description: "What a destroy does: `DELETE`, `PREVENT` or `ABANDON`. If unset, the provider's, or `DELETE`."
        unset: computed
        validate: {pattern: ^(DELETE|PREVENT|ABANDON)$, expects: "DELETE, PREVENT or ABANDON"}
      terraform_labels: {description: "`resource_labels` with the provider's default labels.", collection: map, usage: output, derived: true}
      effective_labels: {description: "All its labels, whoever set them.", collection: map, usage: output, derived: true}
      operation: {description: The create that was still running when Terraform stopped., usage: output}

  container.AddonsConfig:
    fields:
      agentSandboxConfig: *standing
      cloudRunConfig: {name: cloudrun_config, unset: standing}
      configConnectorConfig: *standing
      dnsCacheConfig: *standing
      gcePersistentDiskCsiDriverConfig: *standing
      gcpFilestoreCsiDriverConfig: *standing
      gcsFuseCsiDriverConfig: *standing
      gkeBackupAgentConfig: *standing
      highScaleCheckpointingConfig: *standing
      horizontalPodAutoscaling: *standing
      httpLoadBalancing: *standing
      istioConfig: *standing
      kalmConfig: *standing
      kubernetesDashboard: *standing
      lustreCsiDriverConfig: *standing
      networkPolicyConfig: *standing
      nodeReadinessConfig: *standing
      parallelstoreCsiDriverConfig: *standing
      podSnapshotConfig: *standing
      rayOperatorConfig: {unset: standing, collection: list}
      sliceControllerConfig: *standing
      slurmOperatorConfig: *standing
      statefulHaConfig: *standing

  # Removing an add-on's block must not switch off what is on by default, or the reverse.
  container.GcePersistentDiskCsiDriverConfig: &on {fields: {enabled: {default: true}}}
  container.ManagedPrometheusConfig: {fields: {enabled: {default: true}, autoMonitoringConfig: *standing}}
  container.ConsumptionMeteringConfig: *on
  container.CloudRunConfig: &off {fields: {disabled: {default: true}}}
  container.IstioConfig: *off
  container.KubernetesDashboard: *off
  container.NetworkPolicyConfig: *off

  container.RayOperatorConfig:
    fields: {rayClusterLoggingConfig: *standing, rayClusterMonitoringConfig: *standing}

  container.AnonymousAuthenticationConfig: &mode {fields: {mode: *assigned}}
  container.ControlPlaneEgress: *mode
  container.GatewayAPIConfig: &channel {fields: {channel: *assigned}}
  container.ReleaseChannel: *channel
  container.PodAutoscaling: {fields: {hpaProfile: *assigned}}
  container.NetworkTierConfig: {fields: {networkTier: *assigned}}
  container.NodeCreationConfig: {fields: {nodeCreationMode: *assigned}}
  container.EnterpriseConfig: {fields: {desiredTier: &computed {unset: computed}}}
  container.BinaryAuthorization: {fields: {evaluationMode: *computed}}
  container.DatabaseEncryption: {fields: {state: *assigned, keyName: *assigned}}
  container.SecurityPostureConfig: {fields: {mode: *assigned, vulnerabilityMode: *assigned}}
  container.AuthenticatorGroupsConfig: {fields: {enabled: {exclude: It is on while there is a `security_group`.}}}
  container.K8sBetaAPIConfig: {fields: {enabledApis: {collection: set, change: replace_removal}}}
  container.RotationConfig: &interval {fields: {rotationInterval: *computed}}
  container.SyncRotationConfig: *interval
  container.SecretManagerConfig: &rotation {fields: {rotationConfig: *standing}}
  container.SecretSyncConfig: *rotation
  container.Filter: {fields: {eventType: {format: member}}}
  container.ResourceUsageExportConfig:
    fields:
      consumptionMeteringConfig: {flatten: {enabled: {name: enable_resource_consumption_metering}}}

  container.RBACBindingConfig:
    fields: {enableInsecureBindingSystemAuthenticated: *assigned, enableInsecureBindingSystemUnauthenticated: *assigned}

  container.LoggingConfig:
    fields:
      componentConfig: &components {flatten: {enableComponents: {unset: assigned, format: member, zero: omitted}}}

  container.MonitoringConfig:
    fields:
      advancedDatapathObservabilityConfig: *standing
      componentConfig: *components
      managedPrometheusConfig: {name: managed_prometheus, unset: standing}

  container.ClusterAutoscaling:
    fields:
      autoprovisioningLocations: {name: auto_provisioning_locations, unset: computed, format: member}
      autoprovisioningNodePoolDefaults: {name: auto_provisioning_defaults, unset: standing}
      autoscalingProfile: *computed
      defaultComputeClassConfig: {flatten: {enabled: {name: default_compute_class_enabled}}}
      enableNodeAutoprovisioning: {name: enabled, unset: computed}
      resourceLimits: *computed

  container.AutoprovisioningNodePoolDefaults:
    fields:
      diskSizeGb: {name: disk_size, unset: computed}
      diskType: *computed
      imageType: {unset: computed, format: caseless}
      insecureKubeletReadonlyPortEnabled: {format: flag}
      management: *standing
      minCpuPlatform: {inherited: automatic}
      oauthScopes: {unset: computed, format: scope}
      serviceAccount: *computed
      shieldedInstanceConfig: *standing
      upgradeSettings: *standing

  container.Fleet:
    attributes:
      membership_id: {description: The last part of `membership`., usage: output, derived: true}
      membership_location: {description: The location in `membership`., usage: output, derived: true}

  container.MasterAuth:
    fields:
      clientCertificateConfig: {unset: standing, change: replace}
      clientKey: {sensitive: true}
      password: &basic {exclude: GKE has had no basic authentication since 1.19.}
      username: *basic

  container.NodePoolAutoConfig:
    fields:
      linuxNodeConfig: {usage: optional, variant: auto}
      nodeKubeletConfig: {variant: port, unset: standing}
      resourceManagerTags: {flatten: {tags: {name: resource_manager_tags}}}

  container.NodePoolDefaults: {fields: {nodeConfigDefaults: *standing}}

  container.NodeConfigDefaults:
    fields:
      containerdConfig: *standing
      gcfsConfig: *standing
      loggingConfig: {flatten: {variantConfig: {flatten: {variant: {name: logging_variant, unset: computed}}}}}
      nodeKubeletConfig: {flatten: {}, variant: port}

  container.UserManagedKeysConfig:
    fields:
      aggregationCa: *replace
      clusterCa: *replace
      controlPlaneDiskEncryptionKeyVersions: &set {collection: set}
      etcdApiCa: *replace
      etcdPeerCa: *replace
      serviceAccountSigningKeys: *set
      serviceAccountVerificationKeys: *set
