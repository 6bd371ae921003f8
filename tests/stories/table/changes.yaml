# Edits that the server does not take in place (invariant 7).

a Service that is no longer headless is replaced:
  tier: both
  object:
    apiVersion: v1
    kind: Service
    metadata: {name: web}
    spec: {clusterIP: None, ports: [{port: 80}]}
  steps:
    - expect: {plan: create, has: {/spec/clusterIP: None}}
    - remove: [/spec/clusterIP]
      expect:
        plan: replace
        check: &has-an-address get "$OBJECT" '{.spec.clusterIP}' | must grep '^10\.96\.'
      but:
        - in: [bundle, hidden]
          because: &one-of-many The resource is the whole bundle, which stays while one of its objects is replaced.
          expect: {plan: update, warns: ['Service "$NS/web" is replaced'], object: new, check: *has-an-address}

a binding to another role is replaced:
  tier: both
  object:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: {name: web}
    roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: edit}
    subjects: [{kind: ServiceAccount, name: web, namespace: $NS}]
  steps:
    - expect: {plan: create}
    - set: {/roleRef/name: view}
      expect: {plan: replace, has: {/roleRef/name: view}}
      but:
        - in: [bundle, hidden]
          because: *one-of-many
          expect: {plan: update, warns: ['RoleBinding "$NS/web" is replaced'], object: new, has: {/roleRef/name: view}}

a claim cannot shrink:
  tier: both
  object:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data}
    spec: {storageClassName: none, accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}}
  steps:
    - expect: {plan: create}
    - set: {/spec/resources/requests/storage: 1Gi}
      expect:
        plan: update
        warns: [A claim cannot shrink]
        apply_fails: [A claim cannot shrink]
        has: {/spec/resources/requests/storage: 2Gi}

a StatefulSet cannot gain a claim template:
  tier: both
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
  steps:
    - expect: {plan: create}
    - set:
        /spec/volumeClaimTemplates/-:
          metadata: {name: logs}
          spec: {storageClassName: none, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
      expect:
        plan: update
        warns: [cannot gain or rename a claim template]
        apply_fails: [cannot gain or rename a claim template]
        lacks: [/spec/volumeClaimTemplates/1]

an edited claim template keeps the claims and the pods:
  tier: both
  object: *set
  steps:
    - expect: {plan: create}
    - others: |
        must k wait --for=create pod/db-0 --timeout=60s
        must get pod/db-0 '{.metadata.uid}' >$NS.pod
        must get pvc/data-db-0 '{.metadata.uid}' >$NS.claim
      set: {/spec/volumeClaimTemplates/0/spec/resources/requests/storage: 2Gi}
      expect:
        plan: update
        warns: [is made again]
        object: new
        has:
          /spec/volumeClaimTemplates/0/spec/resources/requests/storage: 2Gi
          /spec/persistentVolumeClaimRetentionPolicy/whenDeleted: Delete
        check: |
          is pod/db-0 '{.metadata.uid}{.metadata.deletionTimestamp}' "$(cat $NS.pod)"
          is pvc/data-db-0 '{.metadata.uid}{.metadata.deletionTimestamp}' "$(cat $NS.claim)"

a replacement does not lose the keys that others wrote:
  object: &secret {apiVersion: v1, kind: Secret, metadata: {name: login}, type: Opaque, data: {username: YXBw}}
  steps:
    - expect: {plan: create}
    - others: must k patch "$OBJECT" --field-manager=operator --type=merge -p '{"data":{"password":"a2VwdA=="}}'
      set: {/type: kubernetes.io/basic-auth}
      expect:
        plan: update
        warns: ["keys that others have written: password"]
        apply_fails: [password]
        has: {/data/password: a2VwdA==}
      but:
        - in: [typed]
          because: Its `data` is the whole map, so any apply takes the key back, and every plan says so.
          expect: {plan: replace, warns: ['It set data["password"]']}

what kubectl has added is no reason for a replacement:
  object: *secret
  steps:
    - expect: {plan: create}
    - others: must k patch "$OBJECT" --type=merge -p '{"immutable":true}'
      expect: {plan: update, apply_fails: [cannot be taken back], object: kept}
      but:
        - in: [manifest]
          because: It tracks only what is configured.
          expect: {plan: noop}

a replacement and the scale that others chose:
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
    - others: must k scale "$OBJECT" --replicas=3
      set: {/spec/selector/matchLabels/app: shop, /spec/template/metadata/labels/app: shop}
      expect: {plan: replace, warns: [starts with 1 replica, It has 3]}
      but:
        - in: [bundle, hidden]
          because: A bundle deletes and creates in one call, so it can hand the scale on.
          expect: {plan: update, object: new, has: {/spec/replicas: 3}}
