# An adoption's warning has what changes, be it an empty selector, a `false` or an order. It has nothing that the server
# fills in or leaves out.
must kubectl create namespace "$NS"
must k apply -f app
uid=$(get statefulset/db '{.metadata.uid}')
sed -i 's/from: \[{podSelector/from: [{namespaceSelector/' app/db.yaml
sed -i 's/# Later: //; s/\({name: backup[^}]*}\), \({name: migrate[^}]*}\)/\2, \1/' app/db.yaml
sed -i '/value: debug/d' app/db.yaml
shows 'No value changes in StatefulSet'
said '\+ spec.ingress\[0\].from.*namespaceSelector' || fail "the wider rule is not shown"
said '\+ spec.selector: \{\}' || fail "the selector of every pod is not shown"
said '\+ automountServiceAccountToken: false' || fail "the new false is not shown"
said '~ spec.template.spec.initContainers \(order\)' || fail "the new order is not shown"
said 'live values change.*tolerationSeconds: 0' || fail "the zero in a list's item is not shown"
said 'live values change.*/worker .*debug' || fail "the variable that goes is not shown"
apply
is deployment/web '{.spec.template.spec.tolerations[0].tolerationSeconds}' 0
is deployment/worker '{.spec.template.spec.containers[0].env[*].value}' info
is pdb/db '{.spec.selector}' '{}'
is serviceaccount/db '{.automountServiceAccountToken}' false
is deployment/web '{.spec.template.spec.initContainers[*].name}' 'migrate backup'
is statefulset/db '{.metadata.uid}' "$uid"
is networkpolicy/db '{.spec.ingress[0].from}' '[{"namespaceSelector":{}}]'
empty

# The removal of such a zero is drift.
must k patch deployment web --type json -p '[{"op": "remove", "path": "/spec/template/spec/tolerations/0/tolerationSeconds"}]'
shows 'tolerationSeconds: 0'
apply
is deployment/web '{.spec.template.spec.tolerations[0].tolerationSeconds}' 0
empty

# So is a zero that someone adds.
must k patch deployment worker -p '{"spec": {"template": {"spec": {"securityContext": {"runAsUser": 0}}}}}'
shows 'runAsUser'
apply
is deployment/worker '{.spec.template.spec.securityContext.runAsUser}' ''
empty
destroy
