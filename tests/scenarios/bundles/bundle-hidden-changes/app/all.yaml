apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 0
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      automountServiceAccountToken: false
      hostNetwork: false
      tolerations:
        - {key: pool, operator: Exists, effect: NoSchedule}
      containers:
        - name: web
          image: registry.invalid/canary-one
          resources:
            requests: {cpu: 0.5}
          env: [{name: A, value: canary-two}, {name: B, value: b}]
---
apiVersion: v1
kind: Secret
metadata: {name: login}
stringData:
  user: canary-three
  edited: before
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: veils.hidden.example.com}
spec:
  group: hidden.example.com
  scope: Namespaced
  names: {kind: Veil, plural: veils}
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          required: []
          properties:
            size: {type: integer, minimum: 0}
