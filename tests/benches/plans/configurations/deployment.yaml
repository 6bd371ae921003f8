---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: NAME-INDEX
  namespace: default
spec:
  replicas: 0
  selector:
    matchLabels:
      app: NAME
  template:
    metadata:
      labels:
        app: NAME
    spec:
      containers:
        - name: app
          image: registry.invalid/app:EDITION
