types:
  core.v1.NodeSelector:
    fields:
      nodeSelectorTerms: {usage: optional}

  core.v1.NodeSelectorTerm:
    fields:
      matchExpressions: {name: match_expressions}
      matchFields: {name: match_fields}

  core.v1.NodeSelectorRequirement:
    fields:
      key: {usage: optional}
      operator: {usage: optional}
      values: {collection: set}

  core.v1.PodAffinityTerm:
    fields:
      labelSelector: {collection: list}
      namespaceSelector: {collection: list}
      namespaces: {collection: set}
