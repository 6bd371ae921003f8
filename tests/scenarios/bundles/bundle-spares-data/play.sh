# Pruning takes no claim with a StatefulSet. Even delete_data spares a namespace in use, and a claim with another uid.
printf 'apiVersion: v1\nkind: Namespace\nmetadata: {name: %s}\n' "$NS" >app/namespace.yaml
apply
must k wait --for=create pvc/data-db-0
rm app/set.yaml
apply
said 'would delete the claim data-db-0' || fail "the claim is not named"
is statefulset/db '{.metadata.name}{.metadata.labels}' db
k get pvc/restored -o yaml --show-managed-fields >backup.yaml
must k delete pvc/restored
must k create -f <(sed '/^  resourceVersion:/d; /^  uid:/d' backup.yaml)
rm app/namespace.yaml app/claim.yaml
apply -var delete_data=true
is "namespace/$NS" '{.status.phase}' Active
is pvc/restored '{.metadata.name}{.metadata.deletionTimestamp}' restored
is pvc/data-db-0 '{.metadata.name}{.metadata.deletionTimestamp}' data-db-0
empty -var delete_data=true
