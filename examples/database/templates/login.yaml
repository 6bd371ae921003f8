{{- /* The password is drawn once. Later renderings find it in the cluster. */}}
{{- $live := lookup "v1" "Secret" .Release.Namespace .Release.Name }}
apiVersion: v1
kind: Secret
metadata:
  name: {{ .Release.Name }}
data:
  password: {{ dig "data" "password" (randAlphaNum 24 | b64enc) $live }}
