# Helm 3 renders with the cluster's APIs and its `lookup` too, not with the APIs that it was built with.
export PATH=$(dirname "$HELM_3"):$PATH
shop
cat >chart/templates/served.yaml <<'YAML'
{apiVersion: v1, kind: ConfigMap, metadata: {name: served}, data: {apis: "{{ .Capabilities.APIVersions.Has "policy/v1beta1" }} {{ .Capabilities.APIVersions.Has "apps/v1/Deployment" }}"}}
YAML
apply
is configmap/served '{.data.apis}' 'false true'
password=$(get secret/login '{.data.password}')
sed -i 's/"v1"/"v2"/' chart/Chart.yaml
apply
is secret/login '{.data.password}' "$password"
is configmap/facts '{.data.upgraded}' true
destroy
