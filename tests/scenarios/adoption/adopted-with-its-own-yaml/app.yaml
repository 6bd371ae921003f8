apiVersion: apps/v1
kind: Deployment
metadata: {name: app, namespace: NAMESPACE, creationTimestamp: null, annotations: {}}
spec:
  replicas: 1
  strategy: {}
  selector: {matchLabels: {app: app}}
  template:
    metadata: {labels: {app: app}}
    spec:
      dnsPolicy: ClusterFirst
      containers:
        - name: app
          image: registry.invalid/app:1
          imagePullPolicy: IfNotPresent
          ports: [{containerPort: 80}]
          env: [{name: POD, valueFrom: {fieldRef: {fieldPath: metadata.name}}}]
          resources: {requests: {cpu: 0.5, memory: 1024Mi}}
          readinessProbe: {httpGet: {path: /, port: 80}}
      volumes: [{name: settings, configMap: {name: app}}, {name: scratch, emptyDir: {}}]
---
apiVersion: v1
kind: Service
metadata: {name: app, namespace: NAMESPACE}
spec: {type: ClusterIP, selector: {app: app}, ports: [{port: 80, protocol: TCP}]}
---
apiVersion: v1
kind: Secret
metadata: {name: app, namespace: NAMESPACE}
stringData: {password: hunter2}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: app, namespace: NAMESPACE}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: app}
subjects: [{kind: User, name: ann}]
