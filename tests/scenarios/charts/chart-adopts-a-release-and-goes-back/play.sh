# adopt takes a release of the helm command with no restart and no hook, whatever the chart draws. Helm can take it back as the manual says.
shop
sed -i 's|^        checksum/licence:.*|&\n        roll: {{ randAlphaNum 8 }}{{ now \| unixEpoch }}x|' chart/templates/web.yaml
cat >chart/templates/more.yaml <<'YAML'
{apiVersion: v1, kind: Secret, metadata: {name: signing}, stringData: {token: "{{ randAlphaNum 24 }}"}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: seed, annotations: {helm.sh/hook: "post-install,post-upgrade"}}}
YAML
must helm install shop chart -n "$NS" --create-namespace
token=$(get secret/signing '{.data.token}') seed=$(get configmap/seed '{.metadata.uid}') generation=$(get deployment/web '{.metadata.generation}')
apply
secret "$(base64 -d <<<"$token")"
is secret/signing '{.data.token}' "$token"
is configmap/seed '{.metadata.uid}' "$seed"
is deployment/web '{.metadata.generation}' "$generation"
is configmap/facts '{.data.upgraded}' false
is secret/sh.helm.release.v1.shop.v1 '{.metadata.labels.status}' deployed
empty

must terraform state rm kubernetes_bundle.x
password=$(get secret/login '{.data.password}')
must helm upgrade shop chart -n "$NS" --take-ownership --server-side=true --force-conflicts
# Other tests add and remove kinds on this cluster, so the manual's commands get a fixed list.
sed -n '/^   bundle=/,/^   kubectl delete/p' "$CHARTS/../../docs/charts.md" >back.sh
must env name=shop namespace="$NS" kinds=configmaps,secrets,services,deployments bash -e -o pipefail back.sh
gone configmap/keelson-bundle-shop
k get configmaps,secrets,services,deployments --selector 'owner!=helm' --show-managed-fields --output yaml >left.yaml
if grep -q 'keelson-bundle-\|bundle.keelson/token' left.yaml; then fail "an object still has the bundle's marks"; fi
must helm upgrade shop chart -n "$NS" --set greeting=back
is configmap/facts '{.data.greeting}' back
is secret/login '{.data.password}' "$password"
