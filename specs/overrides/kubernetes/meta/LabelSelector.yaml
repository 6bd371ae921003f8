types:
  meta.v1.LabelSelector:
    fields:
      matchExpressions: {name: match_expressions}

  meta.v1.LabelSelectorRequirement:
    fields:
      key: {usage: optional}
      operator: {usage: optional}
      values: {collection: set}

  meta.v1.LabelSelectorRequirement/attributes:
    fields:
      values: {collection: list}

  meta.v1.LabelSelector/wrapped:
    attributes:
      label_selector:
        description: The labels that an object must have.
        place: {wraps: [matchExpressions, matchLabels]}
