# Only a destroy that names them deletes what a cleanup selects. A replacement does not, in either order.
must kubectl create namespace "$NS"
must k create configmap named
must k label configmap named left=behind
apply
apply -replace=kubernetes_cleanup.delete_first -replace=kubernetes_cleanup.create_first
must terraform taint kubernetes_cleanup.delete_first
apply
is configmap/named '{.metadata.name}' named
shows 'They are named' -destroy -out=destroy.plan
must k create configmap late
must k label configmap late left=behind
apply destroy.plan
gone configmap/named
is configmap/late '{.metadata.name}' late
