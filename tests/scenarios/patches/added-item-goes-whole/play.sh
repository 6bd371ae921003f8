# A replaced partial resource leaves what its successor has set. A container that a patch has added goes whole, although
# someone has given it a variable.
must kubectl create namespace "$NS"
must k create deployment web --image=web:1 --replicas=0
apply
apply -replace=kubernetes_labels.tier
is deployment/web '{.metadata.labels.tier}' front
must k set env deployment/web -c sidecar LEVEL=debug
destroy
said 'goes with them' || fail "no warning"
is deployment/web '{..containers[*].name}' web
is deployment/web '{.metadata.labels.tier}' ''
