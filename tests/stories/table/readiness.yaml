# When a wait ends. No pod starts in a story's namespace, and only the story plays an operator.

a StatefulSet with OnDelete is ready once its controller has seen it:
  object:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: safe}
    spec:
      serviceName: safe
      replicas: 1
      updateStrategy: {type: OnDelete}
      selector: {matchLabels: {app: safe}}
      template:
        metadata: {labels: {app: safe}}
        spec: {containers: [{name: safe, image: "registry.invalid/safe:1"}]}
  steps:
    - waits: true
      expect: {plan: create, has: {/status/observedGeneration: 1}}

an object without a status subresource is not held to its generation:
  object: {apiVersion: stories.example.com/v1, kind: Cache, metadata: {name: pages}, spec: {size: small}}
  steps:
    - expect: {plan: create}
    - others: |
        must k patch "$OBJECT" --field-manager=operator --type=merge \
          -p '{"status": {"observedGeneration": 1, "conditions": [{"type": "Ready", "status": "True"}]}}'
      set: {/spec/size: large}
      waits: true
      expect: {plan: update, has: {/metadata/generation: 3, /status/observedGeneration: 1}}

a new custom resource is not ready before its operator has answered:
  object: &database {apiVersion: stories.example.com/v1, kind: Database, metadata: {name: orders}, spec: {size: small}}
  steps:
    - waits: true
      meanwhile: |
        must k wait "$OBJECT" --for=create --timeout=60s
        sleep 1
        must k patch "$OBJECT" --subresource=status --type=merge \
          -p '{"status": {"conditions": [{"type": "Ready", "status": "False", "reason": "NoDisk"}]}}'
      expect: {plan: create, apply_fails: [orders]}

a new custom resource is ready when its operator says so:
  object: *database
  steps:
    - waits: true
      meanwhile: |
        must k wait "$OBJECT" --for=create --timeout=60s
        sleep 1
        must k patch "$OBJECT" --subresource=status --type=merge \
          -p '{"status": {"observedGeneration": 1, "conditions": [{"type": "Ready", "status": "True"}]}}'
      expect: {plan: create}

a custom resource whose operator never answers:
  object: *database
  steps:
    - waits: true
      expect: {plan: create, apply_fails: [orders]}
      but:
        - in: [bundle, hidden]
          because: Nobody has named a condition to wait for, so after ten seconds without a status the object counts as ready.
          expect: {plan: create}
