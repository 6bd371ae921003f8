kinds:
  core.v1.Node:
    data: none
    wave: configuration
    readiness: conditions
    secret_fields: []
    shared_entries: /spec/taints

resources:
  kubernetes_node_v1:
    type: core.v1.Node
    # Plans must be able to keep the taints that controllers add.
    typing: legacy
    identity_version: 1

data_sources:
  kubernetes_nodes:
    handler: nodes
    description: The cluster's nodes.
    attributes:
      metadata: {description: "Which nodes to list. Without it, all.", block: local.nodes.Filter}
      nodes: {description: The nodes., block: core.v1.Node, collection: list, usage: output, place: {key: items}}

types:
  local.nodes.Filter:
    description: Selects nodes.
    attributes:
      labels: {description: The labels that a node must have., collection: map, usage: required}

  core.v1.NodeSpec:
    fields:
      configSource: {exclude: The server has dropped it since dynamic kubelet configuration was removed.}
      externalID: {change: replace}
      podCIDR: &once {unset: assigned, change: replace_once_set}
      podCIDRs: *once
      providerID: *once
      taints: {name: taints, unset: shared, keys: [key, effect]}
      unschedulable: {zero: omitted}

  core.v1.Taint:
    fields:
      timeAdded: {unset: assigned}

  core.v1.NodeStatus:
    fields:
      addresses: {name: addresses}
      conditions: {name: conditions}
