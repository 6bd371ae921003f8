# A destroy takes away the taint that the resource added, and leaves the one that the node had before, even if
# the resource was tainted meanwhile.
must kubectl create -f - <<<"{apiVersion: v1, kind: Node, metadata: {name: $NS}, spec: {taints: [{key: gpu, value: a, effect: NoSchedule}]}}"
trap 'kubectl delete node "$NS"' EXIT
apply
must terraform taint kubernetes_node_taint.both
apply
destroy
is "node/$NS" '{.spec.taints[?(@.key=="gpu")].value}/{.spec.taints[?(@.key=="batch")].value}' a/
