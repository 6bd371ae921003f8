# In free-form Helm values a null switches a chart's default off. It reaches the server, as it does with kubectl apply --server-side.
must kubectl create namespace "$NS"
define
echo '{"apiVersion":"nulls.example.com/v1","kind":"App","metadata":{"name":"control"},"spec":{"values":{"replicas":2,"livenessProbe":null}}}' > control.json
must k apply --server-side -f control.json
is apps.nulls.example.com/control '{.spec.values}' '{"livenessProbe":null,"replicas":2}'
apply
is apps.nulls.example.com/shop '{.spec.values}' '{"livenessProbe":null,"replicas":2}'
empty
destroy
