{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: own-replacement}}
---
{apiVersion: v1, kind: Service, metadata: {name: front}, spec: {type: NodePort, ports: [{port: 80, nodePort: 30071}]}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}
---
{apiVersion: v1, kind: Pod, metadata: {name: never}, spec: {containers: [{name: a, image: a}], serviceAccountName: none}}
