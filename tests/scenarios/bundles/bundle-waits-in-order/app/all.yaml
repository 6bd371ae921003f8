apiVersion: v1
kind: ConfigMap
metadata:
  name: after
  annotations: {config.kubernetes.io/depends-on: batch/Job/migrate}
---
apiVersion: batch/v1
kind: Job
metadata: {name: migrate}
spec:
  activeDeadlineSeconds: 1
  template:
    spec:
      restartPolicy: Never
      containers: [{name: migrate, image: registry.invalid/migrate:1}]
