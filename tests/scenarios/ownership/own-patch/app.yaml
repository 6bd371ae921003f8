apiVersion: apps/v1
kind: Deployment
metadata:
  name: shown
spec:
  replicas: 1
  minReadySeconds: 5
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - name: web
          image: web:1
          args: [own]
          tty: true
          env: [{name: A, value: a}, {name: B, value: b}]
          ports: [{containerPort: 80}, {containerPort: 81}]
