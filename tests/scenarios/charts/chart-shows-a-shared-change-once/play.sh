# A label of every object is one line of a plan, and still reaches each. What a template makes of a value or of another's
# Secret is hidden, and the time of rendering is no diff.
must kubectl create namespace "$NS"
must k create secret generic theirs --from-literal=key=another-secret
shop
cat >chart/templates/many.yaml <<'YAML'
{{- range until 6 }}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: m{{ . }}, labels: {release: "r{{ $.Chart.Version }}"}}}
{{- end }}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: derived}
data:
  loud: {{ .Values.team | upper }}
  copied: {{ dig "data" "key" "" (lookup "v1" "Secret" .Release.Namespace "theirs") | b64dec | quote }}
  day: {{ now | date "Jan 2" }}
  second: {{ now | unixEpoch | quote }}
YAML
apply
secret A-PRIVATE-TEAM
secret another-secret
is configmap/derived '{.data.loud} {.data.copied}' 'A-PRIVATE-TEAM another-secret'
empty
sed -i 's/1.0.0/2.0.0/' chart/Chart.yaml
apply
[ "$(grep -c '"r1.0.0" -> "r2.0.0"' out.txt)" = 1 ] || fail "the label is not shown once"
said 'draws some fields anew.*data.second of ConfigMap' || fail "the generated field is not named"
is configmap/m5 '{.metadata.labels.release}' r2.0.0
must k label configmap m3 release=edited --overwrite
shows '"edited" -> "\(shared\)"'
apply
is configmap/m3 '{.metadata.labels.release}' r2.0.0
destroy
