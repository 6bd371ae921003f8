# A copy is not emptied because its source has gone.
must kubectl create namespace "$NS"
must k create secret generic source --from-literal=passphrase=first-value
apply
must k delete secret source
refused 'source' apply -auto-approve -var revision=2
is secret/copy '{.data.passphrase}' "$(printf first-value | base64)"
destroy
