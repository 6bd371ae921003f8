# Neither a key of values_wo that the chart makes a value of, nor the word at which a template stops, is printed.
shop
echo '{apiVersion: v1, kind: ConfigMap, metadata: {name: keys}, data: {plain: {{ keys .Values.tokens | first }}, coded: {{ keys .Values.tokens | first | b64enc }}, text: {{ tpl .Values.text . }} }}' >chart/templates/keys.yaml
export TF_VAR_values='{tokens: {a-private-token: true}, text: "pa{{privateword"}'
refused 'Cannot render the chart.*keys.yaml' plan
secret privateword
export TF_VAR_values='{tokens: {a-private-token: true}, text: plain}'
apply
is configmap/keys '{.data.plain}' a-private-token
secret a-private-token
destroy
