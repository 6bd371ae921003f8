# A Secret that the chart renders only while it is missing outlasts an adoption, an upgrade and a replacement.
shop
cat >chart/templates/key.yaml <<'YAML'
{{- if not (lookup "v1" "Secret" .Release.Namespace "key") }}
{apiVersion: v1, kind: Secret, metadata: {name: key}, stringData: {key: {{ randAlphaNum 20 | quote }} }}
{{- end }}
YAML
must helm install shop chart -n "$NS" --create-namespace
key=$(get secret/key '{.data.key}')
apply
is secret/key '{.data.key}' "$key"
export TF_VAR_values='greeting: welcome'
apply
is secret/key '{.data.key}' "$key"
empty
apply -replace=kubernetes_bundle.x
is secret/key '{.data.key}' "$key"
empty
secret "$key"
rm chart/templates/key.yaml
apply
gone secret/key
destroy
