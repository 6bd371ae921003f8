# The destroy of a replaced resource leaves the taint that its successor has just set.
must kubectl create -f - <<<"{apiVersion: v1, kind: Node, metadata: {name: $NS}}"
trap 'kubectl delete node "$NS"' EXIT
apply
apply -replace=kubernetes_node_taint.gpu
said 'taken over taints' || fail "no warning"
is "node/$NS" '{.spec.taints[?(@.key=="gpu")].value}' a
