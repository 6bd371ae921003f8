# A claim is not deleted because its class is unknown at plan time and turns out the same.
must kubectl create namespace "$NS"
apply
uid=$(get pvc/data '{.metadata.uid}')
apply -var note=b
said 'known only after apply' || fail "the plan does not warn of the unknown class"
is pvc/data '{.metadata.uid}' "$uid"
