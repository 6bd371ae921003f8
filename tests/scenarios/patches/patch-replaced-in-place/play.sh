# The patch that goes does not take a field back from under the one that has just come.
must kubectl create namespace "$NS"
must k create configmap settings --from-literal=colour=red
apply
apply -replace=kubernetes_patch.x
said 'taken over fields.*data.colour' || fail "the loss of the earlier value is not mentioned"
is configmap/settings '{.data.colour}' blue
empty
