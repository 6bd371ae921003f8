# Without `cluster_ip = "None"`, a Service gets an address.
must kubectl create namespace "$NS"
apply -var address=None
shows '2 to add, 0 to change, 2 to destroy'
apply
for name in typed untyped; do
  [ "$(get service/$name '{.spec.clusterIP}')" != None ] || fail "$name is still headless"
done
empty
