# Configurations that GKE would refuse. The enums, ranges and formats are the Discovery document's.

a misspelt channel gets the choices:
  type: google_container_cluster
  config: {release_channel: {channel: REGULER}}
  errors: [REGULAR]

a datapath is one of the enum:
  type: google_container_cluster
  config: {datapath_provider: ADVANCED}
  errors: [datapath_provider]

a prefix has at most 32 bits:
  type: google_container_cluster
  config: {cluster_ipv4_cidr: 10.0.0.0/33}
  errors: [cluster_ipv4_cidr]

an authorized network has four octets:
  type: google_container_cluster
  config: {master_authorized_networks_config: {cidr_blocks: [{cidr_block: 10.0.0/8}]}}
  errors: [cidr_block]

a daily window starts within the day:
  type: google_container_cluster
  config: {maintenance_policy: {daily_maintenance_window: {start_time: "25:00"}}}
  errors: [start_time]

a recurring window starts at a timestamp:
  type: google_container_cluster
  config: {maintenance_policy: {recurring_window: {start_time: soon, end_time: "2030-01-01T00:00:00Z", recurrence: FREQ=DAILY}}}
  errors: [start_time]

a disk has at least 10 GB:
  type: google_container_cluster
  config: {node_config: {disk_size_gb: 5}}
  errors: [disk_size_gb must be at least 10]

a taint's effect is not spelt as in Kubernetes:
  type: google_container_cluster
  config: {node_config: {taint: [{key: a, effect: NoSchedule}]}}
  errors: [NO_SCHEDULE]

encryption needs a key:
  type: google_container_cluster
  config: {database_encryption: {state: ENCRYPTED}}
  errors: [key_name]

autopilot has no default pool:
  type: google_container_cluster
  config: {enable_autopilot: true, remove_default_node_pool: true}
  errors: [Autopilot]

autopilot takes no network policy:
  type: google_container_cluster
  config: {enable_autopilot: true, network_policy: {enabled: true}}
  errors: [Autopilot]

a pool's minimum is not above its maximum:
  type: google_container_cluster
  config: {node_pool: [{autoscaling: {min_node_count: 3, max_node_count: 2}}]}
  errors: [max_node_count]

a pool has limits for each zone or in total:
  type: google_container_cluster
  config: {node_pool: [{autoscaling: {max_node_count: 3, total_max_node_count: 9}}]}
  errors: [total_max_node_count]

a sysctl that the spec does not list gets the nearest:
  type: google_container_node_pool
  config: {node_config: {linux_node_config: {sysctls: {net.core.somaxcon: "5"}}}}
  warnings: ['Did you mean "net.core.somaxconn"?']
