# A replaced partial resource leaves what its successor has set. A container that a patch has added goes whole, although
# someone has given it a variable. One that someone has given its own image stays.
must kubectl create namespace "$NS"
must k create deployment web --image=web:1 --replicas=0
apply
apply -replace=kubernetes_labels.tier
is deployment/web '{.metadata.labels.tier}' front
must k set env deployment/web -c sidecar LEVEL=debug
must k set image deployment/web adopted=adopted:2
destroy
said 'goes with them' || fail "no warning"
is deployment/web '{..containers[*].name}' 'web adopted'
is deployment/web '{.metadata.labels.tier}' ''
