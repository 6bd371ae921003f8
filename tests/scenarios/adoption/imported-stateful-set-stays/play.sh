# An imported StatefulSet is not replaced, and its claim template gains no namespace.
apply
empty
must k apply -f app.yaml
empty
uid=$(get statefulset/app '{.metadata.uid}')
step 2
apply
empty
is statefulset/app '{.metadata.uid}' "$uid"
is statefulset/app '{.spec.volumeClaimTemplates[0].metadata.namespace}' ''
destroy
