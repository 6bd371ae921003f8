# A volume that a claim holds is not left terminating by a cleanup, as it is not by any other type.
must kubectl create namespace "$NS"
must kubectl create -f - <<YAML
{apiVersion: v1, kind: PersistentVolume, metadata: {name: $NS, labels: {case: $NS}}, spec: {storageClassName: $NS, accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, hostPath: {path: /data}}}
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data, namespace: $NS}, spec: {storageClassName: $NS, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
YAML
must k wait --for=jsonpath='{.status.phase}'=Bound pvc/data --timeout=60s
apply
refused "Error: .*claim $NS/data" destroy -auto-approve
is "pv/$NS" '{.metadata.name}{.metadata.deletionTimestamp}' "$NS"
