# A folder that is empty, as a submodule that was not checked out is, prunes nothing, just like a glob that matches nothing.
must kubectl create namespace "$NS"
for part in own vendor; do
  mkdir $part
  echo "{apiVersion: v1, kind: ConfigMap, metadata: {name: $part}}" >$part/map.yaml
done
apply
rm vendor/map.yaml
refused 'Error: .*vendor has no documents' apply -auto-approve
is configmap/vendor '{.metadata.name}' vendor
destroy
gone configmap/vendor
