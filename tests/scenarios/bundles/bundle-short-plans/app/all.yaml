apiVersion: batch/v1
kind: CronJob
metadata: {name: report}
spec:
  schedule: "0 0 31 2 *"
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: report
              image: registry.invalid/report:1
              args: [a, b, c, old-argument, d, e, f]
              env: [{name: Z, value: old-variable}, {name: A, value: "é"}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: report}
rules:
  - {apiGroups: [""], resources: [pods, services, secrets], verbs: [get, list, watch]}
  - {apiGroups: [apps], resources: [old-rule], verbs: [get, list, watch]}
  - {apiGroups: [batch], resources: [jobs, cronjobs], verbs: [get, list, watch]}
---
apiVersion: v1
kind: Service
metadata: {name: report}
spec:
  clusterIP: None
  selector: {app: report}
  ports: [{name: web, port: 80}]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: report}
spec: {accessModes: [ReadWriteOnce], storageClassName: "", resources: {requests: {storage: 1Gi}}}
