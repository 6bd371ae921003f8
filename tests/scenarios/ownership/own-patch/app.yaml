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
      containers: [{name: web, image: "web:1", args: [own], env: [{name: A, value: a}, {name: B, value: b}]}]
