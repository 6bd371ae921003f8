# A cleanup that names a namespace does not delete across the cluster when its kind has none.
must kubectl create -f - <<YAML
{apiVersion: v1, kind: PersistentVolume, metadata: {name: $NS, labels: {case: $NS}}, spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, hostPath: {path: /data}, claimRef: {namespace: another-team, name: data}}}
YAML
refused 'Error: A PersistentVolume has no namespace' apply -auto-approve
destroy
is "pv/$NS" '{.spec.claimRef.namespace}' another-team
