# An adoption leaves the objects as Helm has rendered them, and each upgrade has a new .Release.Revision, in a subchart too.
shop
mkdir -p chart/charts/db/templates
printf 'apiVersion: v2\nname: db\nversion: 1.0.0\n' >chart/charts/db/Chart.yaml
echo '{apiVersion: v1, kind: ConfigMap, metadata: {name: "step-{{ .Release.Revision }}"}}' >chart/charts/db/templates/step.yaml
must helm package chart/charts/db -d chart/charts
rm -r chart/charts/db
echo '{apiVersion: v1, kind: ConfigMap, metadata: {name: tool}, data: {helm: "{{ .Capabilities.HelmVersion.Version }}"}}' >chart/templates/tool.yaml
must "$HELM_3" install shop chart -n "$NS" --create-namespace
must "$HELM_3" upgrade shop chart -n "$NS"
helm3=$(get configmap/tool '{.data.helm}')
shows 'stay as the Helm release has them.*"tool"[^(]*\(data\.helm\)'
apply
is configmap/tool '{.data.helm}' "$helm3"
is configmap/step-2 '{.metadata.name}' step-2
empty
export TF_VAR_values='greeting: welcome'
apply
is configmap/step-4 '{.metadata.name}' step-4
gone configmap/step-2
is configmap/tool '{.data.helm}' "$(helm version --template '{{.Version}}')"
empty
destroy
