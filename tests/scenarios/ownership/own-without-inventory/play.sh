# Where no inventory can be written, plans say what they cannot know and a replacement orphans nothing. Nor is anything
# pruned for a folder that has become empty.
must kubectl create namespace "$NS"
for part in own vendor; do
  mkdir -p app/$part
  echo "{apiVersion: v1, kind: ConfigMap, metadata: {name: $part, namespace: $NS}}" >app/$part/map.yaml
done
apply
must k wait --for delete job/migrate --timeout 60s
rm app/vendor/map.yaml
refused 'Will not prune while a file or a folder is empty.*app/vendor' apply -auto-approve
rmdir app/vendor
apply -replace kubernetes_bundle.app
said 'Cannot tell whether Job.*has changed' && said 'Only this apply knows' || fail "it does not say what it cannot know"
is configmap/vendor '{.metadata.name}' vendor
destroy
gone configmap/vendor
