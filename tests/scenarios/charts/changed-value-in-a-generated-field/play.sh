# A replacement keeps generated values, but not silently a salted hash of a password that may have changed.
shop
echo '{apiVersion: v1, kind: Secret, metadata: {name: users}, stringData: {auth: "{{ htpasswd "me" .Values.password }}"}}' >chart/templates/users.yaml
apply
first=$(get secret/users '{.data.auth}')
export TF_VAR_password=second-password
refused 'would replace values.*data.auth' apply -auto-approve -replace=kubernetes_bundle.x
export TF_VAR_renew='{"Secret/*/users" = ["data.auth"]}'
apply -replace=kubernetes_bundle.x
[ "$(get secret/users '{.data.auth}')" != "$first" ] || fail "the hash of the first password stays"
empty
destroy
