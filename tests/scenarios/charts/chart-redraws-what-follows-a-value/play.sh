# An adoption with other values keeps neither the old host's certificate nor its checksum.
shop
cat >chart/templates/tls.yaml <<'YAML'
{{- $pair := genSelfSignedCert "shop" nil (list .Values.host) 30 }}
{apiVersion: v1, kind: Secret, metadata: {name: tls}, stringData: {crt: {{ $pair.Cert | quote }}, key: {{ $pair.Key | quote }} }}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: user, annotations: {checksum: {{ $pair.Cert | sha256sum | quote }} }}}
YAML
must helm install shop chart -n "$NS" --create-namespace --set host=old.example
checksum=$(get configmap/user '{.metadata.annotations.checksum}')
export TF_VAR_values='host: new.example'
refused 'would change its values.*crt, key' apply -auto-approve
export TF_VAR_renew='{"Secret/*/tls" = ["data"]}'
shows 'draws some fields anew.*data.crt of Secret'
apply
get secret/tls '{.data.crt}' | base64 -d | sed '/-----/d' | base64 -d | grep -qa new.example || fail "the certificate is the old host's"
[ "$(get configmap/user '{.metadata.annotations.checksum}')" != "$checksum" ] || fail "the checksum stays"
empty
destroy
