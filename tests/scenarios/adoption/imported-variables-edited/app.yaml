apiVersion: apps/v1
kind: Deployment
metadata: {name: app}
spec:
  selector: {matchLabels: {app: app}}
  template:
    metadata: {labels: {app: app}}
    spec:
      containers:
      - name: app
        image: registry.invalid/app:1
        env: [{name: A, value: "1"}, {name: B, value: "2"}, {name: OLD, value: "3"}]
