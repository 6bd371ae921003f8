# As everywhere for GKE: `assigned` is for what stays as it is when it leaves the configuration, because the API has no way
# to clear it or because clearing it would replace something. `replace` is only where hashicorp/google replaces.
types:
  container.NodeConfig:
    fields:
      accelerators: {name: guest_accelerator, unset: computed}
      advancedMachineFeatures: &replace {change: replace}
      bootDisk: &standing {unset: standing}
      bootDiskKmsKey: *replace
      confidentialNodes: *standing
      containerdConfig: *standing
      diskSizeGb: &assigned {unset: assigned}
      diskType: *assigned
      enableConfidentialStorage: *replace
      ephemeralStorageConfig: *replace
      ephemeralStorageLocalSsdConfig: *replace
      gcfsConfig: *standing
      gpuDirectConfig: {flatten: {gpuDirectStrategy: {name: gpudirect_strategy, format: caseless}}, change: refuse}
      hostMaintenancePolicy: *replace
      imageType: {unset: assigned, format: caseless}
      kubeletConfig: *standing
      labels: {unset: computed, key_filter: gke}
      linuxNodeConfig: *standing
      localNvmeSsdBlockConfig: *replace
      localSsdCount: &fixed {unset: assigned, change: replace}
      localSsdEncryptionMode: *replace
      loggingConfig: {flatten: {variantConfig: {flatten: {variant: {name: logging_variant, unset: computed}}}}}
      machineType: *assigned
      metadata: {unset: shared, key_filter: gke, change: replace}
      minCpuPlatform: *fixed
      nodeGroup: *replace
      nodeImageConfig: *standing
      oauthScopes: {<<: *fixed, collection: set, format: scope}
      preemptible: *replace
      reservationAffinity: *replace
      resourceLabels: {key_filter: gke}
      resourceManagerTags: {flatten: {tags: {name: resource_manager_tags}}}
      sandboxConfig: *replace
      secondaryBootDiskUpdateStrategy: {change: refuse}
      secondaryBootDisks: *replace
      serviceAccount: *fixed
      shieldedInstanceConfig: {unset: standing, change: replace}
      soleTenantConfig: *replace
      spot: *replace
      taints: {name: taint, keys: [key, effect]}
      windowsNodeConfig: *standing
      workloadMetadataConfig: *standing
    attributes:
      effective_taints:
        description: All the nodes' taints, GKE's own included.
        block: container.NodeTaint
        collection: list
        usage: output
        derived: true
        volatile: true
      host_maintenance_policy:
        description: Has no effect, because only the beta API has it.
        block: local.container.HostMaintenancePolicy
        deprecated: Only google-beta sends it.
        unless_in_spec: true

  local.container.HostMaintenancePolicy:
    description: Has no effect.
    attributes:
      maintenance_interval: {description: Has no effect.}

  container.AcceleratorConfig:
    fields:
      acceleratorCount: {name: count}
      acceleratorType: {name: type, format: link}
      gpuDriverInstallationConfig: *standing

  container.AdvancedMachineFeatures:
    fields:
      performanceMonitoringUnit: {inherited: STANDARD}

  container.BootDisk:
    fields: {diskType: *assigned, provisionedIops: *assigned, provisionedThroughput: *assigned, sizeGb: *assigned}

  container.ConfidentialNodes:
    fields:
      confidentialInstanceType: {inherited: SEV}

  container.CustomImageConfig:
    fields: {image: *assigned, imageProject: *assigned}

  container.HugepagesConfig:
    fields:
      hugepageSize1g: {name: hugepage_size_1g}
      hugepageSize2m: {name: hugepage_size_2m}

  container.LinuxNodeConfig:
    fields:
      cgroupMode: &computed {unset: computed}
      hugepages: {name: hugepages_config}
      sysctls: {format: words, validate: {keys_in_description: true}}
      transparentHugepageEnabled: *computed

  container.LinuxNodeConfig/auto:
    only: [cgroupMode, nodeKernelModuleLoading]

  container.MemoryManager:
    fields: {policy: *computed}

  container.NodeKubeletConfig:
    fields:
      # The server takes its absence for true.
      cpuCfsQuota: {unset: computed, zero: kept}
      cpuCfsQuotaPeriod: &duration {format: duration}
      imageMaximumGcAge: *duration
      imageMinimumGcAge: *duration
      insecureKubeletReadonlyPortEnabled: {unset: computed, format: flag}
      maxParallelImagePulls: *computed

  container.NodeKubeletConfig/port:
    only: [insecureKubeletReadonlyPortEnabled]

  container.ReservationAffinity:
    fields:
      values: {collection: set}

  container.SandboxConfig:
    fields:
      type: {format: caseless}

  container.ShieldedInstanceConfig:
    fields:
      enableIntegrityMonitoring: {default: true}

  container.SoleTenantConfig:
    fields:
      nodeAffinities: {name: node_affinity, collection: set}

  container.TopologyManager:
    fields: {policy: *computed, scope: *computed}

  container.WindowsNodeConfig:
    fields:
      osVersion: {name: osversion}

  container.WorkloadMetadataConfig:
    fields: {mode: *assigned}
