# A manifest's claim template grows and gains a label. The claim and the pod stay. A renamed template is refused.
must kubectl create namespace "$NS"
apply
must k wait --for=create pvc/data-db-0 pod/db-0 --timeout=60s
must k wait '--for=jsonpath={.metadata.ownerReferences[0].kind}=StatefulSet' pvc/data-db-0 --timeout=60s
claim=$(get pvc/data-db-0 '{.metadata.uid}') pod=$(get pod/db-0 '{.metadata.uid}')
export TF_VAR_size=2Gi
shows 'keeps its pods and claims'
apply
is statefulset/db '{.spec.volumeClaimTemplates[0].metadata.labels.size}' 2Gi
empty
refused 'cannot gain or rename' apply -auto-approve -var claim=other
is pvc/data-db-0 '{.metadata.uid}{.metadata.deletionTimestamp}' "$claim"
is pod/db-0 '{.metadata.uid}' "$pod"
refused 'would delete the claim data-db-0' apply -auto-approve -var service=other
is pvc/data-db-0 '{.metadata.uid}{.metadata.deletionTimestamp}' "$claim"
