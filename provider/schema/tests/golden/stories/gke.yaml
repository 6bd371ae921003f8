# What becomes of a GKE setting, by the table in docs/gke.md. Only fields that are where the API has them are used.

a setting that hashicorp/google clears is cleared:
  type: google_container_cluster
  steps:
    - config: {name: c, dns_config: {cluster_dns: CLOUD_DNS}}
    - config: {name: c}
      plan: {dns_config.cluster_dns: [CLOUD_DNS, null]}
      object: {/networkConfig/dnsConfig/clusterDns: null}

a kubelet setting that was configured is cleared, which recreates nodes:
  type: google_container_node_pool
  steps:
    - config: {name: p, node_config: {kubelet_config: {pod_pids_limit: 2048}}}
    - config: {name: p, node_config: {}}
      plan: {node_config.kubelet_config.pod_pids_limit: [2048, null]}
      disrupts: ["node_config[0].kubelet_config"]
      object: {/config/kubeletConfig/podPidsLimit: null}

a kubelet setting stays after an import, since nothing says that it was configured:
  type: google_container_node_pool
  steps:
    - live: {name: p, config: {kubeletConfig: {podPidsLimit: "2048"}}}
      config: {name: p}
      state: {node_config.kubelet_config.pod_pids_limit: 2048}

secure boot stays when its block goes:
  type: google_container_node_pool
  steps:
    - config: {name: p, node_config: {shielded_instance_config: {enable_secure_boot: true}}}
    - config: {name: p}
      state: {node_config.shielded_instance_config.enable_secure_boot: true}

workload identity stays when its block goes:
  type: google_container_cluster
  steps:
    - config: {name: c, workload_identity_config: {workload_pool: shop.svc.id.goog}}
    - config: {name: c}
      state: {workload_identity_config.workload_pool: shop.svc.id.goog}

encryption stays when its block goes:
  type: google_container_cluster
  steps:
    - config: {name: c, database_encryption: {state: ENCRYPTED, key_name: key}}
    - config: {name: c}
      state: {database_encryption.state: ENCRYPTED, database_encryption.key_name: key}

leaving out a service account does not cost the pool:
  type: google_container_node_pool
  steps:
    - config: {name: p, node_config: {service_account: nodes}}
    - config: {name: p, node_config: {}}
      state: {node_config.service_account: nodes}

another service account replaces the pool:
  type: google_container_node_pool
  steps:
    - config: {name: p, node_config: {service_account: nodes}}
    - config: {name: p, node_config: {service_account: other}}
      plan: {node_config.service_account: [nodes, other]}
      replaces: ["node_config[0].service_account"]

a change that has no call, and that hashicorp/google lacks, is refused:
  type: google_container_cluster
  steps:
    - config: {name: c, alpha_cluster_feature_gates: [A=true]}
    - config: {name: c, alpha_cluster_feature_gates: [A=false]}
      plan: {alpha_cluster_feature_gates: [[A=true], [A=false]]}
      refuses: [alpha_cluster_feature_gates]

what GKE fills in is no diff:
  type: google_container_node_pool
  steps:
    - config: {name: p}
      server: {config: {machineType: e2-medium, diskSizeGb: 100, imageType: COS_CONTAINERD}}
    - state: {node_config.machine_type: e2-medium}

the start of a version stands for the whole:
  type: google_container_node_pool
  steps:
    - config: {name: p, version: "1.33"}
      server: {version: 1.33.5-gke.1200}
    - {}

spacing in a sysctl is no diff:
  type: google_container_node_pool
  steps:
    - config: {name: p, node_config: {linux_node_config: {sysctls: {net.ipv4.tcp_rmem: "1  2\t3"}}}}
      server: {config: {linuxNodeConfig: {sysctls: {net.ipv4.tcp_rmem: 1 2 3}}}}
    - {}

an outside change is drift, though the field is not configured:
  type: google_container_cluster
  steps:
    - config: {name: c}
    - live: {legacyAbac: {enabled: true}}
      plan: {enable_legacy_abac: [true, null]}
      reverts: [""] # GKE does not say who wrote a field.
