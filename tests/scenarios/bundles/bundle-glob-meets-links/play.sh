# A glob over two folders that each link back to their parent ends, and gives each file once.
must kubectl create namespace "$NS"
for part in one two; do
  mkdir -p app/$part
  ln -s .. app/$part/top
  echo "{apiVersion: v1, kind: ConfigMap, metadata: {name: $part}}" >app/$part/map.yaml
done
must timeout -k 2 60 terraform apply -auto-approve
is configmap/one '{.metadata.name}' one
is configmap/two '{.metadata.name}' two
destroy
