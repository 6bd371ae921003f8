# What goes with an object is shown first, or stays (invariants 11 and 12).

a destroy names the claims of a StatefulSet:
  object: &set
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      serviceName: db
      replicas: 1
      persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete}
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: db, image: "registry.invalid/db:1"}]}
      volumeClaimTemplates:
        - metadata: {name: data}
          spec: {storageClassName: none, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  delete_data: true
  steps:
    - expect: {plan: create}
    - others: &await-the-claim must k wait --for=create pod/db-0 --timeout=60s
      destroy: true
      expect: {plan: delete, warns: [data-db-0]}

a destroy names the claim that a custom resource owns:
  object: &app {apiVersion: stories.example.com/v1, kind: App, metadata: {name: shop}, spec: {size: small}}
  delete_data: true
  steps:
    - expect: {plan: create}
    - others: claim orders-data "$OBJECT"
      destroy: true
      expect: {plan: delete, warns: [orders-data]}

a destroy names a claim that is three owners down:
  object: *app
  delete_data: true
  steps:
    - expect: {plan: create}
    - others: |
        owned stories.example.com/v1 Cache middle "$OBJECT"
        owned v1 ConfigMap lower caches.stories.example.com/middle
        claim orders-data configmap/lower
      destroy: true
      expect: {plan: delete, warns: [orders-data]}

without delete_data a bundle keeps the owner of a claim's owner:
  object: *app
  steps:
    - expect: {plan: create}
    - others: |
        owned stories.example.com/v1 Cache middle "$OBJECT"
        claim orders-data caches.stories.example.com/middle
      destroy: true
      expect: {plan: delete, warns: [orders-data]}
      but:
        - in: [bundle, hidden]
          because: &not-named A bundle's destroy does not name each object, so it takes delete_data to delete data.
          expect:
            plan: delete
            warns: [stay in the cluster, shop]
            object: kept
            check: is pvc/orders-data '{.metadata.deletionTimestamp}' ''

without delete_data a bundle keeps a StatefulSet whose claims would go:
  object: *set
  steps:
    - expect: {plan: create}
    - others: *await-the-claim
      destroy: true
      expect: {plan: delete, warns: [data-db-0]}
      but:
        - in: [bundle, hidden]
          because: *not-named
          expect: {plan: delete, warns: [stay in the cluster, StatefulSet], object: kept}

a custom resource whose claims cannot be listed:
  object: *app
  may_not_list_claims: true
  steps: &unchecked
    - expect: {plan: create}
    - destroy: true
      expect: {plan: delete, warns: [claims]}
      but:
        - in: [bundle, hidden]
          because: A check that could not be made never counts as passed, and a bundle can be destroyed without the object.
          expect: {plan: delete, warns: [stay in the cluster, claims], object: kept}

a StatefulSet whose claims cannot be listed:
  object: *set
  may_not_list_claims: true
  steps: *unchecked

a trigger does not take a StatefulSet's claims:
  object: *set
  steps:
    - expect: {plan: create}
    - others: *await-the-claim
      replace: trigger
      expect: &fails {plan_fails: [would delete]}
      but: &bundles-hand-over
        - in: [bundle, hidden]
          because: A bundle that is replaced hands its objects to its successor, and deletes nothing.
          expect: {plan: replace, object: kept}

-replace does not take a StatefulSet's claims:
  object: *set
  steps:
    - expect: {plan: create}
    - {others: *await-the-claim, replace: flag, expect: *fails, but: *bundles-hand-over}

a trigger does not take a CRD's instances:
  object: &definition
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: things.$NS.example.com}
    spec:
      group: $NS.example.com
      scope: Namespaced
      names: {kind: Thing, plural: things}
      versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
  steps:
    - expect: {plan: create}
    - others: &add-an-instance |
        must k create -f - <<<"{apiVersion: $NS.example.com/v1, kind: Thing, metadata: {name: theirs}}"
      replace: trigger
      expect: *fails
      but: *bundles-hand-over

-replace does not take a CRD's instances:
  object: *definition
  steps:
    - expect: {plan: create}
    - {others: *add-an-instance, replace: flag, expect: *fails, but: *bundles-hand-over}

a trigger does not take a Namespace's contents:
  object: &namespace {apiVersion: v1, kind: Namespace, metadata: {name: $NS-own}}
  steps:
    - expect: {plan: create}
    - others: &add-a-secret must kubectl -n $NS-own create secret generic theirs
      replace: trigger
      expect: *fails
      but: *bundles-hand-over

-replace does not take a Namespace's contents:
  object: *namespace
  steps:
    - expect: {plan: create}
    - {others: *add-a-secret, replace: flag, expect: *fails, but: *bundles-hand-over}

-replace replaces an object with which nothing goes:
  object: {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {colour: red}}
  steps:
    - expect: {plan: create}
    - {replace: flag, expect: {plan: replace}, but: *bundles-hand-over}

a destroy and a workload's dependents:
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: "registry.invalid/web:1"}]}
  steps:
    - expect: {plan: create}
    - destroy: true
      expect: {plan: delete, check: 'must test -z "$(k get replicasets -o name)"'}
      but:
        - in: [manifest, bundle, hidden]
          because: Like HashiCorp's manifest and Helm, they do not wait for the garbage collector. Its typed workloads do.
          expect: {plan: delete}
