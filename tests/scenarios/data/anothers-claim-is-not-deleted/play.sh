# Someone else's claim under the old name is not adopted and deleted when the resource leaves the configuration.
must kubectl create namespace "$NS"
apply
must k delete pvc data
must k create -f - <<'YAML'
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
YAML
uid=$(get pvc/data '{.metadata.uid}')
refused 'Will not delete.*another uid' apply -auto-approve -var keep=0
is pvc/data '{.metadata.uid}' "$uid"
