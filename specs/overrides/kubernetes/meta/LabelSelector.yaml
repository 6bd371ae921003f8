types:
  meta.v1.LabelSelector:
    fields:
      matchExpressions: {name: match_expressions}

  meta.v1.LabelSelectorRequirement:
    fields:
      key: {usage: optional}
      operator: {usage: optional}
      values: {collection: set}
