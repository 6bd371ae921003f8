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
      annotations: {checks: '[ {"url": "http://a/?b=<1>&c", "every": 1.0} ]'}
    spec:
      containers:
        - {name: web, image: "web:1", args: ['{ "b": 1e3, "a": [] }'], env: [{name: SETTINGS, value: '{"port": 8080, "debug": false}'}]}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: settings}
data:
  settings.json: |
    {
      "port": 8080
    }
---
apiVersion: v1
kind: Service
metadata: {name: web}
spec:
  type: NodePort
  ports: [{name: chosen, port: 80, nodePort: 30029}, {name: allocated, port: 81}]
