# Adopting a release whose install has failed runs the hooks that have not succeeded, and no others.
shop
echo '{apiVersion: v1, kind: ConfigMap, metadata: {name: seed, annotations: {helm.sh/hook: pre-install}}}' >chart/templates/seed.yaml
echo '{apiVersion: v1, kind: ConfigMap, metadata: {name: late, namespace: "{{ .Release.Namespace }}-late", annotations: {helm.sh/hook: post-install}}}' >chart/templates/late.yaml
! helm install shop chart -n "$NS" --create-namespace || fail "the install has succeeded"
seed=$(get configmap/seed '{.metadata.uid}')
must kubectl create namespace "$NS-late"
shows 'post-install ConfigMap/[^ ]*/late'
apply
must kubectl -n "$NS-late" get configmap late
is configmap/seed '{.metadata.uid}' "$seed"
empty
destroy
