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
    attributes:
      client_key:
        description: "The client certificate's key, in base64. Terraform cannot hide a part of `master_auth`, so that has none."
        usage: output
        sensitive: true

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
      clusterIpv4Cidr: {unset: assigned, change: replace, format: range, ungenerated: true}
      clusterTelemetry: *standing
      compliancePostureConfig: *standing
      endpoint: {despite: {secret: It is only an address.}}
      conditions: {usage: output, despite: {settable: It is what GKE reports of the present state.}}
      confidentialNodes: {unset: standing, change: replace}
      controlPlaneEgress: *standing
      controlPlaneEndpointsConfig: *standing
      costManagementConfig: *standing
      currentEmulatedVersion: {name: emulated_version}
      currentMasterVersion: {name: master_version}
      currentNodeVersion:
        name: node_version
        despite: &usual {deprecated: It is the usual way to say this in Terraform and hashicorp/google gives no warning.}
        description: The version of the default pool's nodes.
        usage: optional
        unset: assigned
        equality: version
        disruptive: true
        ungenerated: true
        hook: node_version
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
      initialNodeCount: {change: replace, sent: on_create, validate: {min: 0}, despite: *usual}
      ipAllocationPolicy: *standing
      labelFingerprint:
        usage: output
        unknown_after: write
        despite: {settable: "GKE makes it, and a request only hands it back."}
      legacyAbac: {flatten: {enabled: {name: enable_legacy_abac}}}
      location: {exclude: "The attribute of this name is a part of the id."}
      locations: {name: node_locations, collection: set, unset: assigned, zero: omitted, hook: own_zone}
      loggingConfig: *standing
      loggingService:
        unset: assigned
        ungenerated: true
        validate: {pattern: '^(none|logging\.googleapis\.com(/kubernetes)?)$', expects: logging.googleapis.com/kubernetes or none}
      master: {usage: output, despite: {settable: GKE reports all that is in it.}}
      masterAuth: *standing
      masterAuthorizedNetworksConfig:
        despite: {deprecated: It is sent in the place that succeeds it.}
        unset: computed
        zero: switch
        place: {moved_to: controlPlaneEndpointsConfig.ipEndpointsConfig.authorizedNetworksConfig}
      masterIpv4CidrBlock: {exclude: "It is in `private_cluster_config`."}
      meshCertificates: *standing
      monitoringConfig: *standing
      monitoringService:
        unset: assigned
        ungenerated: true
        validate: {pattern: '^(none|monitoring\.googleapis\.com(/kubernetes)?)$', expects: monitoring.googleapis.com/kubernetes or none}
      name:
        usage: required
        change: replace
        validate: {pattern: "^[a-z]([-a-z0-9]{0,38}[a-z0-9])?$", expects: "up to 40 lower-case letters, digits and hyphens, from a letter to a letter or digit"}
      network: {unset: assigned, change: replace, equality: link, place: {read_from: networkConfig.network}}
      networkConfig:
        flatten:
          datapathProvider: {unset: assigned, change: replace}
          dataplaneV2Config: {flatten: {scalabilityMode: {name: dataplane_optimization_mode}}, change: replace}
          defaultEnablePrivateNodes: {exclude: It is `private_cluster_config.enable_private_nodes`.}
          defaultSnatStatus: *standing
          dnsConfig: *standing
          enableFqdnNetworkPolicy: {change: replace_removal}
          enableIntraNodeVisibility: {name: enable_intranode_visibility, unset: computed, disruptive: true}
          enableL4ilbSubsetting: {name: enable_l4_ilb_subsetting, unset: assigned, change: replace_removal}
          gatewayApiConfig: *standing
          network: &shown {exclude: The attribute of this name shows it.}
          privateIpv6GoogleAccess: &assigned {unset: assigned}
          serviceExternalIpsConfig: *standing
          subnetwork: *shown
      networkPolicy: &disruptive {unset: standing, disruptive: true}
      nodeConfig: {unset: standing, hook: default_pool, despite: *usual}
      nodeCreationConfig: *standing
      nodePoolAutoConfig: *standing
      nodePoolDefaults: *standing
      nodePools: {name: node_pool, unset: standing, keys: [name], ungenerated: true}
      notificationConfig: *standing
      parentProductConfig: {exclude: It is for Google's own products.}
      podAutoscaling: *standing
      podSecurityPolicyConfig: *standing
      privateCluster: {exclude: It is `private_cluster_config.enable_private_nodes`.}
      privateClusterConfig: *standing
      protectConfig:
        unset: standing
        despite: &modules {deprecated: Google's own modules always set it and hashicorp/google gives no warning.}
      rbacBindingConfig: *standing
      releaseChannel: {unset: standing, hook: no_channel}
      resourceLabels: {hook: own_labels}
      rollbackSafeUpgrade:
        description: Makes each upgrade of the control plane one that can be undone. It is sent only with an upgrade.
        hook: upgrade_option
      secretManagerConfig: *standing
      secretSyncConfig: *standing
      securityPostureConfig: *standing
      shieldedNodes: {flatten: {enabled: {name: enable_shielded_nodes, unset: {sends: true}, disruptive: true}}}
      subnetwork: {unset: assigned, change: replace, equality: link, place: {read_from: networkConfig.subnetwork}}
      targetNodeVersion: {change: refuse, equality: version, ungenerated: true}
      tpuConfig: *standing
      verticalPodAutoscaling: *standing
      workloadAltsConfig: *standing
      workloadIdentityConfig: *standing
    attributes:
      location: {description: "Its zone or region. If unset, the provider's zone, or else its region.", unset: assigned, change: replace}
      project: {description: "The project. If unset, the provider's.", unset: assigned, change: replace}
      min_master_version:
        description: The least version of the control plane. It is upgraded if this changes to more than it runs.
        place: derived
        hook: least_version
        zero: unset
      desired_emulated_version:
        description: Setting it to the control plane's minor version ends a rollback-safe upgrade. Removing it does nothing.
        place: derived
        hook: upgrade_end
        zero: unset
        validate: {pattern: '^[0-9]+\.[0-9]+$', expects: "a major and a minor version, such as 1.35"}
      ignore_node_count_changes:
        description: Do not ask Compute Engine for the size of any pool in `node_pool`.
        format: bool
      skip_node_pool_refresh:
        description: Leave `node_pool` empty, for a cluster whose many pools are resources of their own.
        format: bool
      networking_mode:
        description: "`VPC_NATIVE` or `ROUTES`."
        place: derived
        hook: networking_mode
        unset: assigned
        change: replace
        validate: {pattern: ^(VPC_NATIVE|ROUTES)$, expects: VPC_NATIVE or ROUTES}
      remove_default_node_pool: {description: "Delete the pool `default-pool` once the cluster is made.", format: bool}
      deletion_protection: {description: "A destroy fails until `false` has been applied.", format: bool, unset: {sends: true}}
      deletion_policy:
        description: "What a destroy does: `DELETE`, `PREVENT` or `ABANDON`. If unset, the provider's, or `DELETE`."
        unset: computed
        validate: {pattern: ^(DELETE|PREVENT|ABANDON)$, expects: "DELETE, PREVENT or ABANDON"}
      terraform_labels: {description: "`resource_labels` with the provider's default labels.", collection: map, usage: output, place: derived, hook: terraform_labels}
      effective_labels: {description: "All its labels, whoever set them.", collection: map, usage: output, place: derived, hook: effective_labels}
      operation: {description: The create that was still running when Terraform stopped., usage: output}

  container.AddonsConfig:
    fields:
      agentSandboxConfig: *standing
      cloudRunConfig: {name: cloudrun_config, unset: standing}
      configConnectorConfig: *standing
      dnsCacheConfig: *disruptive
      gcePersistentDiskCsiDriverConfig: {unset: standing, hook: disk_driver}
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
      networkPolicyConfig: *disruptive
      nodeReadinessConfig: *standing
      parallelstoreCsiDriverConfig: *standing
      podSnapshotConfig: *standing
      rayOperatorConfig: {unset: standing, collection: list}
      sliceControllerConfig: *standing
      slurmOperatorConfig: *standing
      statefulHaConfig: *standing

  # Removing an add-on's block must not switch off what is on by default, or the reverse.
  container.GcePersistentDiskCsiDriverConfig: &on {fields: {enabled: {unset: {sends: true}}}}
  container.ManagedPrometheusConfig: {fields: {enabled: {unset: {sends: true}}, autoMonitoringConfig: *standing}}
  container.ConsumptionMeteringConfig: *on
  container.CloudRunConfig:
    fields:
      disabled: {unset: {sends: true}}
      # hashicorp/google reads only the other value.
      loadBalancerType: {unset: {inherited: LOAD_BALANCER_TYPE_EXTERNAL}}
  container.IstioConfig: &off {fields: {disabled: {unset: {sends: true}}}}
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
  container.DatabaseEncryption: {fields: {state: {unset: assigned, equality: encryption}, keyName: *computed}}
  container.SecurityPostureConfig: {fields: {mode: *assigned, vulnerabilityMode: {unset: assigned, despite: *modules}}}
  container.AuthenticatorGroupsConfig:
    fields:
      enabled: {exclude: It is on while there is a `security_group`.}
      securityGroup: {hook: security_group}
  container.K8sBetaAPIConfig: {fields: {enabledApis: {collection: set, change: replace_removal}}}
  container.RotationConfig: &interval {fields: {rotationInterval: *computed}}
  container.SyncRotationConfig: *interval
  container.SecretManagerConfig: &rotation {fields: {rotationConfig: *standing}}
  container.SecretSyncConfig: *rotation
  container.Filter: {fields: {eventType: {equality: member}}}
  container.ResourceUsageExportConfig:
    fields:
      consumptionMeteringConfig: {flatten: {enabled: {name: enable_resource_consumption_metering}}}

  container.RBACBindingConfig:
    fields: {enableInsecureBindingSystemAuthenticated: &closed {unset: {sends: false}}, enableInsecureBindingSystemUnauthenticated: *closed}

  container.LoggingConfig:
    fields:
      componentConfig: &components {flatten: {enableComponents: {unset: assigned, equality: member, zero: omitted}}}

  container.MonitoringConfig:
    fields:
      advancedDatapathObservabilityConfig: *standing
      componentConfig: *components
      managedPrometheusConfig: {name: managed_prometheus, unset: standing}

  container.ClusterAutoscaling:
    fields:
      autoprovisioningLocations: {name: auto_provisioning_locations, unset: computed, equality: member}
      autoprovisioningNodePoolDefaults: {name: auto_provisioning_defaults, unset: standing, sent: on_autopilot_if_changed}
      autoscalingProfile: {unset: {sends: BALANCED}}
      defaultComputeClassConfig: {flatten: {enabled: {name: default_compute_class_enabled}}}
      enableNodeAutoprovisioning: {name: enabled, unset: computed}
      resourceLimits: *computed

  container.AutoprovisioningNodePoolDefaults:
    fields:
      bootDiskKmsKey: *refuse
      diskSizeGb: {name: disk_size, unset: {sends: 100}, zero: unset, validate: {min: 10}}
      diskType: {unset: {sends: pd-standard}}
      imageType: {unset: {sends: COS_CONTAINERD}, equality: caseless}
      insecureKubeletReadonlyPortEnabled: {format: flag}
      management: &auto {unset: standing, variant: auto}
      minCpuPlatform: {unset: {inherited: automatic}}
      oauthScopes: {unset: computed, equality: scope}
      serviceAccount: {unset: {sends: default}}
      shieldedInstanceConfig: *standing
      upgradeSettings: *auto

  container.Fleet:
    fields:
      # Taking it away unregisters the cluster.
      project: {change: in_place}
    attributes:
      membership_id: {description: The last part of `membership`., usage: output, place: derived, hook: membership}
      membership_location: {description: The location in `membership`., usage: output, place: derived, hook: membership}

  container.NotificationConfig:
    fields:
      # hashicorp/google crashes on a cluster that lacks it.
      pubsub: *standing

  container.MasterAuth:
    fields:
      clientCertificateConfig: {unset: standing, change: replace, hook: client_certificate}
      clientKey: {sensitive: true}
      password: &basic {exclude: GKE has had no basic authentication since 1.19.}
      username: *basic

  container.NodePoolAutoConfig:
    fields:
      linuxNodeConfig: {usage: optional, variant: auto, sent: after_create}
      nodeKubeletConfig: {variant: port, unset: standing}
      resourceManagerTags: {flatten: {tags: {name: resource_manager_tags}}}

  container.NetworkTags: {fields: {tags: {equality: member}}}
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
      serviceAccountSigningKeys: {<<: *set, despite: {secret: It holds the names of keys in Cloud KMS.}}
      serviceAccountVerificationKeys: *set
