# A misspelt enum in a field that forces replacement must not delete the claim that it cannot create again.
must kubectl create namespace "$NS"
apply
uid=$(get pvc/data '{.metadata.uid}')
refused 'Error: .*ReadWriteonce' apply -auto-approve -var mode=ReadWriteonce
is pvc/data '{.metadata.uid}' "$uid"
destroy
