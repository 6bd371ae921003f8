apiVersion: v1
kind: ServiceAccount
metadata: {name: app, namespace: NAMESPACE}
# Later: automountServiceAccountToken: false
