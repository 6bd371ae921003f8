updates:
  container.Cluster:
    call: clusters.update
    # One operation each, in this order.
    routes:
      - send: {releaseChannel: desiredReleaseChannel}
      # One upgrade ends before the next begins.
      - {send: {desired_emulated_version: desiredEmulatedVersion}, step: emulated_version}
      - {send: {min_master_version: desiredMasterVersion, rollbackSafeUpgrade: desiredRollbackSafeUpgrade}, step: master_version}
      - send: {controlPlaneEndpointsConfig: desiredControlPlaneEndpointsConfig}
        carries:
          - masterAuthorizedNetworksConfig
          - privateClusterConfig.enablePrivateEndpoint
          - privateClusterConfig.masterGlobalAccessConfig
      - send: {networkConfig.defaultEnablePrivateNodes: desiredDefaultEnablePrivateNodes}
        carries: [privateClusterConfig.enablePrivateNodes]
      - {send: {workloadIdentityConfig: desiredWorkloadIdentityConfig}, step: workload_identity}
      # The add-on must be there for as long as the policy is enforced.
      - {call: clusters.setNetworkPolicy, send: {networkPolicy: networkPolicy}, step: switch_off}
      - send: {addonsConfig: desiredAddonsConfig}
      - {call: clusters.setNetworkPolicy, send: {networkPolicy: networkPolicy}, step: switch_on}
      - {call: clusters.setLegacyAbac, send: {legacyAbac.enabled: enabled}}
      - {call: clusters.setResourceLabels, send: {resourceLabels: resourceLabels, labelFingerprint: labelFingerprint}}
      - {send: {locations: desiredLocations}, step: add_zones}
      - send: {locations: desiredLocations}
      - send: {loggingService: desiredLoggingService, monitoringService: desiredMonitoringService}
      - {send: {fleet: desiredFleet}, step: fleet}
      - {send: {ipAllocationPolicy.additionalPodRangesConfig: additionalPodRangesConfig}, step: added_ranges}
      - send: {ipAllocationPolicy.additionalIpRangesConfigs: desiredAdditionalIpRangesConfig.additionalIpRangesConfigs}
      - send: {ipAllocationPolicy.autoIpamConfig: desiredAutoIpamConfig}
      - send: {ipAllocationPolicy.networkTierConfig: desiredNetworkTierConfig}
      - send: {ipAllocationPolicy.stackType: desiredStackType}
      - send: {anonymousAuthenticationConfig: desiredAnonymousAuthenticationConfig}
      - send: {authenticatorGroupsConfig: desiredAuthenticatorGroupsConfig}
      - send: {autopilot.clusterPolicyConfig: desiredAutopilotClusterPolicyConfig}
      - send: {autopilot.privilegedAdmissionConfig: desiredPrivilegedAdmissionConfig}
      - send: {autopilot.workloadPolicyConfig: desiredAutopilotWorkloadPolicyConfig}
      - send: {autoscaling: desiredClusterAutoscaling}
      - send: {binaryAuthorization: desiredBinaryAuthorization}
      - send: {clusterTelemetry: desiredClusterTelemetry}
      - send: {compliancePostureConfig: desiredCompliancePostureConfig}
      - send: {controlPlaneEgress: desiredControlPlaneEgress}
      - send: {costManagementConfig: desiredCostManagementConfig}
      - send: {databaseEncryption: desiredDatabaseEncryption}
      - {send: {enableK8sBetaApis: desiredK8sBetaApis}, step: added_apis}
      - send: {enterpriseConfig.desiredTier: desiredEnterpriseConfig.desiredTier}
      - send: {gkeAutoUpgradeConfig: gkeAutoUpgradeConfig}
      - send: {identityServiceConfig: desiredIdentityServiceConfig}
      - send: {loggingConfig: desiredLoggingConfig}
      - send: {managedMachineLearningDiagnosticsConfig: desiredManagedMachineLearningDiagnosticsConfig}
      - send: {managedOpentelemetryConfig: desiredManagedOpentelemetryConfig}
      - send: {meshCertificates: desiredMeshCertificates}
      - send: {monitoringConfig: desiredMonitoringConfig}
      - send: {networkConfig.ambientNetworkingConfig: desiredAmbientNetworkingConfig}
      - send: {networkConfig.defaultSnatStatus: desiredDefaultSnatStatus}
      - send: {networkConfig.disableL4LbFirewallReconciliation: desiredDisableL4LbFirewallReconciliation}
      - send: {networkConfig.dnsConfig: desiredDnsConfig}
      - send: {networkConfig.enableCiliumClusterwideNetworkPolicy: desiredEnableCiliumClusterwideNetworkPolicy}
      - send: {networkConfig.enableFqdnNetworkPolicy: desiredEnableFqdnNetworkPolicy}
      - send: {networkConfig.enableIntraNodeVisibility: desiredIntraNodeVisibilityConfig.enabled}
      - send: {networkConfig.enableL4ilbSubsetting: desiredL4ilbSubsettingConfig.enabled}
      - send: {networkConfig.enableMultiNetworking: desiredEnableMultiNetworking}
      - send: {networkConfig.gatewayApiConfig: desiredGatewayApiConfig}
      - send: {networkConfig.inTransitEncryptionConfig: desiredInTransitEncryptionConfig}
      - send: {networkConfig.networkPerformanceConfig: desiredNetworkPerformanceConfig}
      - send: {networkConfig.privateIpv6GoogleAccess: desiredPrivateIpv6GoogleAccess}
      - send: {networkConfig.serviceExternalIpsConfig: desiredServiceExternalIpsConfig}
      - send: {nodeCreationConfig: desiredNodeCreationConfig}
      - send: {nodePoolAutoConfig.linuxNodeConfig: desiredNodePoolAutoConfigLinuxNodeConfig}
      - send: {nodePoolAutoConfig.networkTags: desiredNodePoolAutoConfigNetworkTags}
      - send: {nodePoolAutoConfig.nodeKubeletConfig: desiredNodePoolAutoConfigKubeletConfig}
      - send: {nodePoolAutoConfig.resourceManagerTags: desiredNodePoolAutoConfigResourceManagerTags}
      - send: {nodePoolDefaults.nodeConfigDefaults.containerdConfig: desiredContainerdConfig}
      - send: {nodePoolDefaults.nodeConfigDefaults.gcfsConfig: desiredGcfsConfig}
      - send: {nodePoolDefaults.nodeConfigDefaults.hostMaintenancePolicy: desiredHostMaintenancePolicy}
      - send: {nodePoolDefaults.nodeConfigDefaults.loggingConfig: desiredNodePoolLoggingConfig}
      - send: {nodePoolDefaults.nodeConfigDefaults.nodeKubeletConfig: desiredNodeKubeletConfig}
      - send: {nodePoolUpgradeConcurrencyConfig: desiredNodePoolUpgradeConcurrencyConfig}
      - send: {notificationConfig: desiredNotificationConfig}
      - send: {podAutoscaling: desiredPodAutoscaling}
      - send: {podSecurityPolicyConfig: desiredPodSecurityPolicyConfig}
      - send: {protectConfig: desiredProtectConfig}
      - send: {rbacBindingConfig: desiredRbacBindingConfig}
      - send: {resourceUsageExportConfig: desiredResourceUsageExportConfig}
      - send: {scheduleUpgradeConfig: desiredScheduleUpgradeConfig}
      - send: {secretManagerConfig: desiredSecretManagerConfig}
      - send: {secretSyncConfig: desiredSecretSyncConfig}
      - send: {securityPostureConfig: desiredSecurityPostureConfig}
      - send: {shieldedNodes: desiredShieldedNodes}
      - send: {tpuConfig: desiredTpuConfig}
      - send: {userManagedKeysConfig: desiredUserManagedKeysConfig}
      - send: {verticalPodAutoscaling: desiredVerticalPodAutoscaling}
      - send: {workloadAltsConfig: desiredWorkloadAltsConfig}
      - send: {workloadCertificates: desiredWorkloadCertificates}
      - {send: {currentNodeVersion: desiredNodeVersion}, step: node_version}
      - {carries: [nodeConfig, nodePools], step: pools}
      # No pool may still be using them.
      - {send: {ipAllocationPolicy.additionalPodRangesConfig: removedAdditionalPodRangesConfig}, step: removed_ranges}
      # A new exclusion must not hold up the upgrades above.
      - {call: clusters.setMaintenancePolicy, send: {maintenancePolicy: maintenancePolicy}, step: maintenance}
    unused:
      desiredDatapathProvider: GKE does not change the dataplane of a cluster that exists.
      desiredEnablePrivateEndpoint: &endpoints It is deprecated for desiredControlPlaneEndpointsConfig.
      desiredMasterAuthorizedNetworksConfig: *endpoints
      desiredPrivateClusterConfig: *endpoints
      privateClusterConfig: *endpoints
      desiredMaster: The type has only outputs.
      desiredNodePoolId: It goes with each change of a pool.
      desiredParentProductConfig: It is for Google's own products.
      enableK8sBetaApis: It is the old name of desiredK8sBetaApis.
      userManagedKeysConfig: It is the old name of desiredUserManagedKeysConfig.
      etag: GKE's own work changes it all the time, and each request is made from a fresh read.
