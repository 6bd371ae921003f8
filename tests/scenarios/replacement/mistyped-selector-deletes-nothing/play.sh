# However the replacement comes about, a Deployment is not deleted for one that the server would refuse.
must kubectl create namespace "$NS"
apply
uids=$(get deployments '{.items[*].metadata.uid}')
refused 'does not match' apply -auto-approve -var typed=wbe
refused 'does not match' apply -auto-approve -var untyped=wbe
refused 'Cannot create the new' apply -auto-approve -var name=Not_Valid
refused 'greater than or equal to 0' apply -auto-approve -var history=-1 -replace=kubernetes_manifest.web
must terraform taint kubernetes_deployment_v1.web
refused 'does not match' apply -auto-approve -var typed=wbe
is deployments '{.items[*].metadata.uid}' "$uids"
