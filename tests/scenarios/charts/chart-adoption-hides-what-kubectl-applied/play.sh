# Objects that `helm template` has rendered and kubectl has applied may have private values too.
shop
echo '{apiVersion: v1, kind: ConfigMap, metadata: {name: motto}, data: {text: {{ .Values.greeting }} }}' >chart/templates/motto.yaml
must kubectl create namespace "$NS"
helm template shop chart -n "$NS" --set greeting=a-private-greeting --show-only templates/motto.yaml >motto.yaml
must k apply -f motto.yaml
shows 'data.text: \(hidden\) -> "hello"'
! said a-private- || fail "a live value is printed"
apply
is configmap/motto '{.data.text}' hello
destroy
