# No pod ever starts here. With rollback, an upgrade that does not become ready fails, is undone, and stays in the plan.
shop
cat >chart/templates/more.yaml <<'YAML'
{apiVersion: v1, kind: ConfigMap, metadata: {name: undone, annotations: {helm.sh/hook: post-rollback}}, data: {to: {{ .Values.greeting }} }}
---
{{ if .Values.replicas }}{apiVersion: v1, kind: ConfigMap, metadata: {name: new}}{{ end }}
---
{{ if .Values.replicas }}{apiVersion: v1, kind: ConfigMap, metadata: {name: adopted}}{{ end }}
YAML
apply
gone configmap/undone
must k create configmap adopted --from-literal=a=b
must k patch secret login -p '{"stringData":{"password":"rotated"}}'
refused 'Error.*web' apply -auto-approve -var replicas=1 -var greeting=changed
is deployment/web '{.spec.replicas}' 0
is configmap/facts '{.data.greeting}' hello
is configmap/undone '{.data.to}' hello
gone configmap/new
is configmap/adopted '{.data.a}' b
is secret/login '{.data.password}' "$(printf rotated | base64)"
empty
shows 'will be updated' -var replicas=1 -var greeting=changed
destroy
