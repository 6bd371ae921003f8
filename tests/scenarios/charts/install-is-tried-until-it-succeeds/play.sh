# A failed install is an install again, with its key. After that no replacement runs an install or a delete hook.
# A destroy runs its hooks in order, and keeps the key.
shop
cat >chart/templates/hooks.yaml <<'YAML'
{apiVersion: v1, kind: Secret, metadata: {name: key, annotations: {helm.sh/hook: pre-install}}, stringData: {key: "{{ randAlphaNum 24 }}"}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: farewell, annotations: {helm.sh/hook: post-delete, helm.sh/resource-policy: keep}}}
---
apiVersion: batch/v1
kind: Job
metadata: {name: seed, annotations: {helm.sh/hook: post-install}}
spec:
  backoffLimit: 0
  template: {spec: {restartPolicy: Never, containers: [{name: seed, image: "registry.invalid/seed:{{ .Values.seed }}"}]}}
YAML
pods
refused 'Job .*seed.* did not complete' apply -auto-approve -var seed=broken
key=$(get secret/key '{.data.key}')
apply
is job/seed '{.status.succeeded}' 1
is secret/key '{.data.key}' "$key"
is configmap/facts '{.data.upgraded}' false
seed=$(get job/seed '{.metadata.uid}')
apply -replace=kubernetes_bundle.x
is job/seed '{.metadata.uid}' "$seed"
gone configmap/farewell
destroy
said 'destroy runs hooks.*post-delete ConfigMap/[^ ]*/farewell' || fail "the plan does not list the hook"
is configmap/farewell '{.metadata.name}' farewell
is secret/key '{.data.key}' "$key"
gone job/seed
