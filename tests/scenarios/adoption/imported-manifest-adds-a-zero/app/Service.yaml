apiVersion: v1
kind: Service
metadata: {name: app, namespace: NAMESPACE}
spec:
  ports: [{port: 80}]
  # Later: publishNotReadyAddresses: false
  # Later: selector: {}
  # Later: externalIPs: []
