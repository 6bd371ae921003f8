# A destroy takes away the taint that the resource added, and leaves the one that the node had before.
must kubectl create -f - <<<"{apiVersion: v1, kind: Node, metadata: {name: $NS}, spec: {taints: [{key: gpu, value: a, effect: NoSchedule}]}}"
trap 'kubectl delete node "$NS"' EXIT
apply
destroy
is "node/$NS" '{.spec.taints[?(@.key=="gpu")].value}/{.spec.taints[?(@.key=="batch")].value}' a/
