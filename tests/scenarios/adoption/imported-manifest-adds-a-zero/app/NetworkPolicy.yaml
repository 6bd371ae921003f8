apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: app, namespace: NAMESPACE}
spec:
  podSelector: {}
  ingress:
    - from:
        - podSelector: {}
          # Later: namespaceSelector: {}
