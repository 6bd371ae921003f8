# As everywhere for GKE, `replace` is only where hashicorp/google replaces.
types:
  container.NodeConfig:
    fields:
      accelerators: {name: guest_accelerator, unset: computed, keys: [acceleratorType], change: replace_members, disruptive: true}
      advancedMachineFeatures: {change: replace_members}
      bootDisk: &mirror {unset: standing, disruptive: true, ungenerated: true}
      bootDiskKmsKey: &replace {change: replace}
      confidentialNodes: &standing {unset: standing, disruptive: true}
      containerdConfig: *standing
      diskSizeGb: {unset: assigned, disruptive: true, zero: unset, validate: {min: 10}}
      diskType: &hardware {unset: assigned, disruptive: true}
      enableConfidentialStorage: *replace
      ephemeralStorageConfig: *replace
      ephemeralStorageLocalSsdConfig: *replace
      fastSocket: &disruptive {disruptive: true}
      flexStart: &refuse {change: refuse}
      gcfsConfig: *standing
      gpuDirectConfig: {flatten: {gpuDirectStrategy: {name: gpudirect_strategy, equality: caseless}}, change: refuse}
      gvnic: *disruptive
      hostMaintenancePolicy: *replace
      imageType: {<<: *hardware, equality: caseless, ungenerated: true}
      kubeletConfig: *standing
      labels: {unset: computed, foreign_keys: {starting: &sandbox [sandbox.gke.io/]}, sent: {without_keys: *sandbox}}
      linuxNodeConfig: *standing
      localNvmeSsdBlockConfig: *replace
      localSsdCount: {unset: assigned, change: replace, validate: &count {min: 0}}
      localSsdEncryptionMode: *replace
      loggingConfig: {flatten: {variantConfig: {flatten: {variant: {name: logging_variant, unset: computed, disruptive: true}}}}}
      machineType: *hardware
      maxRunDuration: *refuse
      metadata: {unset: assigned, foreign_keys: {starting: [disable-legacy-endpoints]}, change: replace}
      minCpuPlatform: &fixed {unset: assigned, change: replace}
      nodeGroup: *replace
      nodeImageConfig: {<<: *mirror, collection: list}
      oauthScopes: {<<: *fixed, collection: set, equality: scope}
      preemptible: *replace
      reservationAffinity: *replace
      resourceLabels: {foreign_keys: {starting: [goog-gke]}, disruptive: true}
      resourceManagerTags: {flatten: {tags: {name: resource_manager_tags}}}
      sandboxConfig: *replace
      secondaryBootDiskUpdateStrategy: *refuse
      secondaryBootDisks: *replace
      serviceAccount: *fixed
      shieldedInstanceConfig: {unset: standing, change: replace}
      soleTenantConfig: {change: replace_members}
      spot: *replace
      storagePools: {equality: member, disruptive: true}
      tags: {equality: member}
      taints: {name: taint, keys: [key, effect], hook: own_taints, sent: {without_keys: *sandbox}}
      windowsNodeConfig: *standing
      workloadMetadataConfig: *standing
    attributes:
      effective_taints:
        description: All the nodes' taints, GKE's own included.
        block: container.NodeTaint
        collection: list
        usage: output
        place: derived
        hook: effective_taints
        unknown_after: write
      host_maintenance_policy:
        description: Has no effect, because only the beta API has it.
        block: local.container.HostMaintenancePolicy
        deprecated: Only google-beta sends it.
        place: fallback

  local.container.HostMaintenancePolicy:
    description: Has no effect.
    attributes:
      maintenance_interval: {description: Has no effect.}

  container.AcceleratorConfig:
    fields:
      acceleratorCount: {name: count, change: replace, validate: *count}
      acceleratorType: {name: type, change: replace, equality: link}
      gpuDriverInstallationConfig: {unset: standing, change: in_place}
      gpuPartitionSize: *replace
      gpuSharingConfig: {change: in_place}

  container.AdvancedMachineFeatures:
    fields:
      enableNestedVirtualization: *replace
      performanceMonitoringUnit: {unset: {inherited: STANDARD}, change: refuse}
      threadsPerCore: *replace

  container.BootDisk:
    fields:
      diskType: &assigned {unset: assigned}
      provisionedIops: *assigned
      provisionedThroughput: *assigned
      sizeGb: {unset: assigned, zero: unset, validate: {min: 10}}

  container.ConfidentialNodes:
    fields:
      confidentialInstanceType: {unset: {inherited: SEV}, change: refuse}

  container.CustomImageConfig:
    fields: {image: *assigned, imageProject: *assigned}

  container.EphemeralStorageLocalSsdConfig:
    fields: {dataCacheCount: {validate: *count}, localSsdCount: {validate: *count}}

  container.LocalNvmeSsdBlockConfig:
    fields: {localSsdCount: {validate: *count}}

  container.HugepagesConfig:
    fields:
      hugepageSize1g: {name: hugepage_size_1g}
      hugepageSize2m: {name: hugepage_size_2m}

  container.LinuxNodeConfig:
    fields:
      cgroupMode: &computed {unset: computed}
      hugepages: {name: hugepages_config}
      sysctls: {equality: words, validate: {keys_in_description: true}}
      transparentHugepageEnabled: *computed

  container.LinuxNodeConfig/auto:
    only: [cgroupMode, nodeKernelModuleLoading]

  container.MemoryManager:
    fields:
      policy: {unset: computed, validate: {pattern: ^(?i)(none|static)$, expects: None or Static}}

  container.NodeKubeletConfig:
    fields:
      allowedUnsafeSysctls: {equality: member}
      cpuCfsQuota: {unset: computed, zero: {omitted_as: true}}
      cpuCfsQuotaPeriod: &duration {format: duration}
      cpuManagerPolicy: {validate: {pattern: ^(none|static)?$, expects: none or static}}
      imageMaximumGcAge: *duration
      imageMinimumGcAge: *duration
      insecureKubeletReadonlyPortEnabled: {unset: computed, format: flag, hook: closed_port}
      maxParallelImagePulls: *computed

  container.NodeKubeletConfig/port:
    only: [insecureKubeletReadonlyPortEnabled]

  container.ReservationAffinity:
    fields:
      values: {collection: set}

  container.SandboxConfig:
    fields:
      type: {equality: caseless, validate: {pattern: ^(?i)(gvisor|unspecified)$, expects: GVISOR}}

  container.ShieldedInstanceConfig:
    fields:
      enableIntegrityMonitoring: {unset: {sends: true}}

  container.SoleTenantConfig:
    fields:
      minNodeCpus: {change: refuse}
      nodeAffinities: {name: node_affinity, collection: set, change: replace}

  container.TopologyManager:
    fields:
      policy:
        unset: computed
        validate: {pattern: ^(none|restricted|single-numa-node|best-effort)$, expects: "none, restricted, single-numa-node or best-effort"}
      scope: {unset: computed, validate: {pattern: ^(container|pod)$, expects: container or pod}}

  container.WindowsNodeConfig:
    fields:
      osVersion: {name: osversion}

  container.WorkloadMetadataConfig:
    fields: {mode: *assigned}
