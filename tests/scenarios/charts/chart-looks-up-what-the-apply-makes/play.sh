# A chart that needs a Secret which the same apply creates is rendered once that exists.
must kubectl create namespace "$NS"
shop
cat >chart/templates/copy.yaml <<'YAML'
{{- $key := dig "data" "key" "" (lookup "v1" "Secret" .Release.Namespace "first") | required "first is missing" }}
{apiVersion: v1, kind: Secret, metadata: {name: copy}, data: {key: {{ $key }} }}
YAML
apply
is secret/copy '{.data.key}' "$(printf made-first | base64)"
empty
destroy
