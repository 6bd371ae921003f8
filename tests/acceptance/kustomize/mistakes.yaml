# Kustomizations that fail. Every value that must not show has `canary` in it.
common:
  secret.yaml: |
    apiVersion: v1
    kind: Secret
    metadata:
      name: login
    stringData:
      password: canary-one
  web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      template:
        spec:
          containers:
          - name: web
            image: web:1
            env:
            - {name: TOKEN, value: canary-two}

mistakes:
  literal-without-key:
    reason: 'expected key=value'
    kustomization.yaml: |
      secretGenerator:
      - name: login
        literals: [user=canary-a, 'canary b] c']
  literal-repeated:
    reason: 'repeats the key `user`'
    kustomization.yaml: |
      secretGenerator:
      - name: login
        literals: [user=canary-a, user=canary-b]
  literal-as-map:
    reason: 'cannot unmarshal object into'
    kustomization.yaml: |
      secretGenerator:
      - name: login
        literals:
        - user: canary-a
  literal-in-a-base:
    reason: 'expected key=value'
    kustomization.yaml: |
      resources: [base]
    base/kustomization.yaml: |
      secretGenerator:
      - name: login
        literals: [canary]
  literal-as-file:
    reason: 'no such file or directory'
    kustomization.yaml: |
      secretGenerator:
      - name: login
        files: [password=canary-a]
  padded-literal-as-file:
    reason: "file path contains '='"
    kustomization.yaml: |
      secretGenerator:
      - name: login
        files: [password=canary==]
  env-file-in-latin-1:
    reason: 'has invalid utf8 bytes'
    kustomization.yaml: |
      secretGenerator:
      - name: login
        envs: [a.env]
    a.env: |
      B=canaryé
  env-value-of-several-lines:
    reason: 'illegally repeats the key'
    kustomization.yaml: |
      secretGenerator:
      - name: login
        envs: [a.env]
    a.env: |
      A=canary-a
      canary b+c==
      canary b+c==
  env-file-missing:
    reason: 'a.env: no such file or directory'
    kustomization.yaml: |
      secretGenerator:
      - name: login
        envs: [a.env]
  patch-matches-nothing:
    reason: 'failed to find unique target for patch Secret.v1.[noGrp]/other'
    kustomization.yaml: |
      resources: [secret.yaml]
      patches:
      - patch: |
          apiVersion: v1
          kind: Secret
          metadata:
            name: other
          stringData:
            password: canary-one
  patch-without-target:
    reason: 'must specify a target for JSON patch'
    kustomization.yaml: |
      resources: [secret.yaml]
      patches:
      - patch: |
          - op: add
            path: /stringData/a
            value: canary-p
  patch-malformed:
    reason: 'unable to parse SM or JSON patch'
    kustomization.yaml: |
      resources: [secret.yaml]
      patches:
      - target: {kind: Secret}
        patch: |
          - op: add
           path: /stringData/a
            value: canary-p
  patch-file-malformed:
    reason: 'unable to parse SM or JSON patch from [path: "p.yaml"]'
    kustomization.yaml: |
      resources: [secret.yaml]
      patches:
      - path: p.yaml
    p.yaml: |
      stringData: {a: canary-p
  patch-file-missing:
    reason: 'absent.yaml: no such file or directory'
    kustomization.yaml: |
      resources: [secret.yaml]
      patches:
      - path: absent.yaml
  patch-of-a-missing-field:
    reason: 'doc is missing path: /data/a/b'
    kustomization.yaml: |
      resources: [secret.yaml]
      patches:
      - target: {kind: Secret}
        patch: |
          - op: replace
            path: /data/a/b
            value: canary-p
  patch-and-path:
    reason: "patch and path can't be set at the same time"
    kustomization.yaml: |
      resources: [secret.yaml]
      patches:
      - path: p.yaml
        patch: |
          apiVersion: v1
          kind: Secret
          metadata:
            name: login
          stringData:
            password: canary-one
    p.yaml: |
      apiVersion: v1
      kind: Secret
      metadata:
        name: login
      stringData:
        password: canary-one
  patch-of-another-type:
    reason: 'expected SequenceNode but got MappingNode'
    kustomization.yaml: |
      resources: [secret.yaml, web.yaml]
      patches:
      - patch: |
          apiVersion: apps/v1
          kind: Deployment
          metadata:
            name: web
          spec:
            template:
              spec:
                containers:
                - name: web
                  image: web:1
                  env:
                    TOKEN: canary-p
  patches-with-one-target:
    reason: 'is not allowed to set `patches.target` field'
    kustomization.yaml: |
      resources: [secret.yaml]
      patches:
      - target: {kind: Secret}
        patch: |
          apiVersion: v1
          kind: Secret
          metadata:
            name: login
          stringData:
            password: canary-one
          ---
          apiVersion: v1
          kind: Secret
          metadata:
            name: b
          stringData:
            password: canary-one
  patch-taken-for-a-path:
    reason: 'no such file or directory'
    kustomization.yaml: |
      resources: [secret.yaml]
      patchesStrategicMerge:
      - |
          apiVersion: v1
          kind: Secret
          metadata:
            name: login
          stringData:
            password: canary-one
           x: [canary
  resource-missing:
    reason: 'absent.yaml: no such file or directory'
    kustomization.yaml: |
      resources: [absent.yaml]
  resource-repeated:
    reason: 'already registered id: Secret.v1.[noGrp]/login'
    kustomization.yaml: |
      resources: [secret.yaml, b.yaml]
    b.yaml: |
      apiVersion: v1
      kind: Secret
      metadata:
        name: login
      stringData:
        password: canary-one
  resource-without-name:
    reason: 'missing metadata.name'
    kustomization.yaml: |
      resources: [secret.yaml]
    secret.yaml: |
      apiVersion: v1
      kind: Secret
      metadata:
        annotations: {note: canary}
      stringData:
        password: canary-one
  transformer-of-another-type:
    reason: 'AnnotationsTransformerPlugin.annotations of type map[string]string'
    kustomization.yaml: |
      resources: [secret.yaml]
      transformers: [t.yaml]
    t.yaml: |
      apiVersion: builtin
      kind: AnnotationsTransformer
      metadata: {name: t}
      annotations: [canary-t]
  transformer-incomplete:
    reason: 'must specify one of patch and path'
    kustomization.yaml: |
      resources: [secret.yaml]
      transformers: [t.yaml]
    t.yaml: |
      apiVersion: builtin
      kind: PatchTransformer
      metadata: {name: t}
      value: canary-t
  transformer-taken-for-a-path:
    reason: 'no such file or directory'
    kustomization.yaml: |
      resources: [secret.yaml]
      transformers:
      - |
          apiVersion: builtin
          kind: AnnotationsTransformer
          annotations: {a: canary-t}
  chart:
    reason: 'must specify --enable-helm'
    kustomization.yaml: |
      helmCharts: [{name: db, valuesInline: {password: canary}}]
  yaml-malformed:
    reason: 'line 6: did not find expected key in File: secret.yaml'
    kustomization.yaml: |
      resources: [secret.yaml]
    secret.yaml: |
      apiVersion: v1
      kind: Secret
      metadata:
        name: login
      stringData:
        password: canary-one
       pin: 'canary
  yaml-value-with-a-star:
    reason: 'referenced in File: secret.yaml'
    kustomization.yaml: |
      resources: [secret.yaml]
    secret.yaml: |
      apiVersion: v1
      kind: Secret
      metadata:
        name: login
      stringData:
        password: canary-one
        pin: *canary
  yaml-key-repeated:
    reason: 'line 7: mapping key "password" already defined'
    kustomization.yaml: |
      resources: [secret.yaml]
    secret.yaml: |
      apiVersion: v1
      kind: Secret
      metadata:
        name: login
      stringData:
        password: canary-one
        password: canary-2
  yaml-template:
    reason: 'invalid map key'
    kustomization.yaml: |
      resources: [secret.yaml]
    secret.yaml: |
      apiVersion: v1
      kind: Secret
      metadata:
        name: login
      stringData:
        password: canary-one
        pin: {{ canary }}
  yaml-separator:
    reason: 'invalid document separator'
    kustomization.yaml: |
      resources: [secret.yaml]
    secret.yaml: |
      apiVersion: v1
      kind: Secret
      metadata:
        name: login
      stringData:
        password: canary-one
      -----canary
  yaml-infinity:
    reason: 'unsupported value'
    kustomization.yaml: |
      resources: [secret.yaml]
    secret.yaml: |
      apiVersion: v1
      kind: Secret
      metadata:
        name: login
      stringData:
        password: canary-one
        pin: .inf
  labels-as-list:
    reason: 'expected MappingNode but got SequenceNode'
    kustomization.yaml: |
      resources: [secret.yaml, web.yaml]
      commonLabels: {a: b}
    secret.yaml: |
      apiVersion: v1
      kind: Secret
      metadata:
        name: login
        labels: [canary-l]
      stringData:
        password: canary-one
  replacement-without-source:
    reason: 'fieldPath `stringData.absent` is missing'
    kustomization.yaml: |
      resources: [secret.yaml, web.yaml]
      replacements:
      - source: {kind: Secret, name: login, fieldPath: 'stringData.absent'}
        targets:
        - select: {kind: Deployment}
          fieldPaths: ['spec.x']
  replacement-out-of-bounds:
    reason: 'options.index 5 is out of bounds'
    kustomization.yaml: |
      resources: [secret.yaml, web.yaml]
      replacements:
      - source: {kind: Secret, name: login, fieldPath: 'stringData.password', options: {delimiter: '-', index: 5}}
        targets:
        - select: {kind: Deployment}
          fieldPaths: ['spec.x']
  replacement-without-target:
    reason: 'unable to find field "spec.template.spec.containers.name"'
    kustomization.yaml: |
      resources: [secret.yaml, web.yaml]
      replacements:
      - source: {kind: Secret, name: login, fieldPath: 'stringData.password'}
        targets:
        - select: {kind: Deployment}
          fieldPaths: ['spec.template.spec.containers.name']
  replacement-of-another-type:
    reason: 'as a !!int'
    kustomization.yaml: |
      resources: [secret.yaml, web.yaml]
      replacements:
      - source: {kind: Secret, name: login, fieldPath: 'stringData.password'}
        targets:
        - select: {kind: Deployment}
          fieldPaths: ['spec.replicas']
    web.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
      spec:
        template:
          spec:
            containers:
            - name: web
              image: web:1
              env:
              - {name: TOKEN, value: canary-two}
        replicas: 1
