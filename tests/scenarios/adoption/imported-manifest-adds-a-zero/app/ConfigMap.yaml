apiVersion: v1
kind: ConfigMap
metadata: {name: app, namespace: NAMESPACE}
data:
  level: info
  # Later: prefix: ""
