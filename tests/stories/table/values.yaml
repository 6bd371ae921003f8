# Values arrive as they are written, and as `kubectl apply` would store them.

a free-form value that changes only its type is an edit:
  object:
    apiVersion: stories.example.com/v1
    kind: App
    metadata: {name: web}
    spec: {size: small, values: {tag: 1.10, public: "false"}}
  patched: [/spec/values]
  steps:
    - expect: {plan: create, has: {/spec/values: {tag: 1.1, public: "false"}}}
    - set: {/spec/values/tag: "1.10"}
      expect: {plan: update, has: {/spec/values/tag: "1.10"}}
    - set: {/spec/values/public: false}
      expect: {plan: update, has: {/spec/values/public: false}}

a free-form value whose type someone changes is drift:
  object:
    apiVersion: stories.example.com/v1
    kind: App
    metadata: {name: web}
    spec: {size: small, values: {tag: "1.10", public: false}}
  patched: [/spec/values]
  steps:
    - expect: {plan: create, has: {/spec/values: {tag: "1.10", public: false}}}
    - others: |
        must k patch "$OBJECT" --type=merge -p '{"spec": {"values": {"tag": 1.10}}}'
      expect: {plan: update, has: {/spec/values/tag: "1.10"}}
    - others: |
        must k patch "$OBJECT" --type=merge -p '{"spec": {"values": {"public": "false"}}}'
      expect: {plan: update, has: {/spec/values/public: false}}

a null that someone sets is drift:
  object:
    apiVersion: stories.example.com/v1
    kind: App
    metadata: {name: web}
    spec: {size: small, values: {replicas: 2, hostPort: null}}
  patched: [/spec/values]
  steps:
    - expect: {plan: create, has: {/spec/values: {replicas: 2, hostPort: null}}}
      but:
        - in: [patch]
          because: &null-removes In a patch, a null removes the field.
          expect: {plan: create, has: {/spec/values: {replicas: 2}}}
    - others: |
        must k patch "$OBJECT" --type=merge -p '{"spec": {"values": {"hostPort": 80}}}'
      expect: {plan: update, has: {/spec/values: {replicas: 2, hostPort: null}}}
      but:
        - in: [patch]
          because: *null-removes
          expect: {plan: update, has: {/spec/values: {replicas: 2}}}

a line separator arrives unchanged:
  object: {apiVersion: v1, kind: ConfigMap, metadata: {name: text}, data: {text: "one \u2028 two"}}
  patched: [/data]
  steps:
    - expect: {plan: create, has: {/data/text: "one \u2028 two"}}
    - set: {/data/text: "two \u2028 three"}
      expect: {plan: update, has: {/data/text: "two \u2028 three"}}

a line separator arrives unchanged in a custom resource:
  object: {apiVersion: stories.example.com/v1, kind: App, metadata: {name: web}, spec: {size: "one \u2028 two"}}
  steps:
    - expect: {plan: create, has: {/spec/size: "one \u2028 two"}}

a variable that is listed twice is stored twice:
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 0
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers:
            - name: web
              image: registry.invalid/web:1
              env: &variables [{name: LEVEL, value: info}, {name: MODE, value: live}, {name: LEVEL, value: debug}]
  steps:
    - expect: {plan: create, has: {/spec/template/spec/containers/0/env: *variables}}
    - set: {/spec/template/spec/containers/0/image: "registry.invalid/web:2"}
      expect:
        plan: update
        has:
          /spec/template/spec/containers/0/image: registry.invalid/web:2
          /spec/template/spec/containers/0/env: *variables
    - set: {/spec/template/spec/containers/0/env/2/value: trace}
      expect:
        plan: update
        has:
          /spec/template/spec/containers/0/env:
            [{name: LEVEL, value: info}, {name: MODE, value: live}, {name: LEVEL, value: trace}]

a port that is listed twice is stored twice:
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 0
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers:
            - name: web
              image: registry.invalid/web:1
              ports: &ports
                - {name: http, containerPort: 8080, protocol: TCP}
                - {name: metrics, containerPort: 8080, protocol: TCP}
  steps:
    - expect: {plan: create, has: {/spec/template/spec/containers/0/ports: *ports}}
    - set: {/spec/template/spec/containers/0/image: "registry.invalid/web:2"}
      expect:
        plan: update
        has:
          /spec/template/spec/containers/0/image: registry.invalid/web:2
          /spec/template/spec/containers/0/ports: *ports

a key that leaves a Secret leaves kubectl's annotation:
  object: {apiVersion: v1, kind: Secret, metadata: {name: login}, stringData: {user: shop, retired: valid-elsewhere}}
  exists: true
  steps:
    - expect: {has: {/data: {user: c2hvcA==, retired: dmFsaWQtZWxzZXdoZXJl}}}
    - remove: [/stringData/retired]
      expect: {plan: update, has: {/data: {user: c2hvcA==}}, omits: [valid-elsewhere, dmFsaWQtZWxzZXdoZXJl]}

a value that changes in a Secret leaves kubectl's annotation:
  object: {apiVersion: v1, kind: Secret, metadata: {name: login}, data: {password: b2xkLXBhc3N3b3Jk}}
  exists: true
  patched: [/data]
  steps:
    - expect: {has: {/data/password: b2xkLXBhc3N3b3Jk}}
    - set: {/data/password: bmV3LXBhc3N3b3Jk}
      expect: {plan: update, has: {/data/password: bmV3LXBhc3N3b3Jk}, omits: [b2xkLXBhc3N3b3Jk]}

a ConfigMap of 1 MiB is taken:
  tier: fast
  object: {apiVersion: v1, kind: ConfigMap, metadata: {name: large}, data: {text: $MEBIBYTE}}
  steps:
    - expect: {plan: create}

a ConfigMap over 1 MiB fails the plan:
  tier: fast
  object: {apiVersion: v1, kind: ConfigMap, metadata: {name: large}, data: {text: $MEBIBYTE, more: x}}
  steps:
    - expect: {plan_fails: [larger than 1 MiB]}

an empty selector that someone removes is drift:
  object: {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: all}, spec: {maxUnavailable: 1, selector: {}}}
  steps:
    - expect: {plan: create}
    - others: must k patch "$OBJECT" --type=json -p '[{"op":"remove","path":"/spec/selector"}]'
      expect: {has: {/spec/selector: {}}, object: any}

an empty selector that someone removes from a list without keys is drift:
  object:
    apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata: {name: web}
    spec:
      podSelector: {}
      policyTypes: [Ingress]
      ingress: [{from: [{namespaceSelector: {}, podSelector: {matchLabels: {app: web}}}]}]
  steps:
    - expect: {plan: create}
    - others: must k patch "$OBJECT" --type=json -p '[{"op":"remove","path":"/spec/ingress/0/from/0/namespaceSelector"}]'
      expect: {plan: update, has: {/spec/ingress/0/from/0/namespaceSelector: {}}}

an only label with no text that someone removes is drift:
  object: {apiVersion: v1, kind: ConfigMap, metadata: {name: web, labels: {flag: ""}}}
  steps:
    - expect: {plan: create}
    - others: must k label "$OBJECT" flag-
      expect: {plan: update, has: {/metadata/labels/flag: ""}}
