# Fields that the cluster or another tool has a share in (invariants 3 and 5).

replicas that leave the source keep their value:
  object: &deployment
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      minReadySeconds: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: "registry.invalid/web:1"}]}
  patched: [/spec/replicas, /spec/minReadySeconds]
  steps:
    - expect: {plan: create, has: {/spec/replicas: 2}}
    - remove: [/spec/replicas]
      expect: {has: {/spec/replicas: 2}}
      but:
        - in: [patch]
          because: &restored A field that leaves a patch gets back the value that the object's owner gave it.
          expect: {has: {/spec/replicas: 1}}
    - set: {/spec/minReadySeconds: 5}
      expect: {plan: update, has: {/spec/replicas: 2, /spec/minReadySeconds: 5}}
      but:
        - in: [patch]
          because: *restored
          expect: {plan: update, has: {/spec/replicas: 1, /spec/minReadySeconds: 5}}

replicas that leave a custom resource with a scale subresource keep their value:
  object: {apiVersion: stories.example.com/v1, kind: App, metadata: {name: web}, spec: {replicas: 6, size: small}}
  steps:
    - expect: {plan: create, has: {/spec/replicas: 6}}
    - remove: [/spec/replicas]
      expect: {has: {/spec/replicas: 6}}
    - set: {/spec/size: large}
      expect: {plan: update, has: {/spec/replicas: 6, /spec/size: large}}

a webhook's placeholder gives way to an injected CA:
  # It has no rules, so it is never called.
  object:
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingWebhookConfiguration
    metadata: {name: $NS}
    webhooks:
      - name: check.example.com
        admissionReviewVersions: [v1]
        sideEffects: None
        timeoutSeconds: 5
        clientConfig: {service: {name: hook, namespace: $NS}, caBundle: Cg==}
  steps:
    - expect: {plan: create, lacks: [/webhooks/0/clientConfig/caBundle]}
    - others: |
        must k patch "$OBJECT" --field-manager=injector --type=json \
          -p "[{\"op\": \"add\", \"path\": \"/webhooks/0/clientConfig/caBundle\", \"value\": \"$CA\"}]"
      expect: {plan: noop}
    - set: {/webhooks/0/timeoutSeconds: 6}
      expect:
        plan: update
        has: {/webhooks/0/timeoutSeconds: 6}
        check: is "$OBJECT" '{.webhooks[0].clientConfig.caBundle}' "$CA"

a CRD with a placeholder is established and keeps an injected CA:
  # It has one version, so nothing is ever converted.
  object:
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: things.$NS.example.com}
    spec:
      group: $NS.example.com
      scope: Namespaced
      names: {kind: Thing, plural: things}
      versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
      conversion:
        strategy: Webhook
        webhook:
          conversionReviewVersions: [v1]
          clientConfig: {service: {name: hook, namespace: $NS}, caBundle: Cg==}
  steps:
    - expect:
        plan: create
        lacks: [/spec/conversion/webhook/clientConfig/caBundle]
        check: must k wait "$OBJECT" --for=condition=Established
    - others: |
        must k patch "$OBJECT" --field-manager=injector --type=json \
          -p "[{\"op\": \"add\", \"path\": \"/spec/conversion/webhook/clientConfig/caBundle\", \"value\": \"$CA\"}]"
      expect: {plan: noop}
    - set: {/spec/names/categories: [stories]}
      expect:
        plan: update
        has: {/spec/names/categories: [stories]}
        check: is "$OBJECT" '{.spec.conversion.webhook.clientConfig.caBundle}' "$CA"

what kubectl adds to a built-in kind is drift:
  object: *deployment
  patched: [/spec/minReadySeconds]
  steps:
    - expect: {plan: create}
    - others: |
        must k patch "$OBJECT" -p '{"spec": {"template": {"spec": {"containers": [
          {"name": "web", "command": ["sleep", "1d"], "securityContext": {"privileged": true}}]}}}}'
      expect:
        plan: update
        lacks: [/spec/template/spec/containers/0/command, /spec/template/spec/containers/0/securityContext/privileged]
      but:
        - in: [manifest, patch]
          because: They track only what is configured.
          expect: {plan: noop, has: {/spec/template/spec/containers/0/securityContext/privileged: true}}

what kubectl adds to a custom resource is no drift:
  object: {apiVersion: stories.example.com/v1, kind: App, metadata: {name: web}, spec: {replicas: 1}}
  steps:
    - expect: {plan: create}
    - others: |
        must k patch "$OBJECT" --type=merge -p '{"spec": {"size": "large"}}'
      expect: {plan: noop, has: {/spec/size: large}}

what an adopted object already had is no drift:
  object: *deployment
  exists: true
  steps:
    - others: must k set env "$OBJECT" MODE=debug
      expect: &has-the-variable
        has: {/spec/template/spec/containers/0/env: [{name: MODE, value: debug}]}
      but:
        - in: [typed, manifest]
          because: &imported An import takes over the whole object, so its plan shows and removes what the source lacks.
          expect: {plan: update, lacks: [/spec/template/spec/containers/0/env/0]}
    - set: {/spec/minReadySeconds: 5}
      expect: *has-the-variable
      but:
        - in: [typed, manifest]
          because: *imported
          expect: {plan: update, lacks: [/spec/template/spec/containers/0/env/0]}
