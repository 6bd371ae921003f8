# An adoption's warning has what changes, be it an empty selector, a `false` or an order. It has nothing that the server
# fills in or leaves out.
must kubectl create namespace "$NS"
must k apply -f app
uid=$(get statefulset/db '{.metadata.uid}')
sed -i 's/from: \[{podSelector/from: [{namespaceSelector/' app/db.yaml
sed -i 's/# Later: //; s/\({name: backup[^}]*}\), \({name: migrate[^}]*}\)/\2, \1/' app/db.yaml
shows 'No value changes in StatefulSet'
said '\+ spec.ingress\[0\].from.*namespaceSelector' || fail "the wider rule is not shown"
said '\+ spec.selector: \{\}' || fail "the selector of every pod is not shown"
said '\+ automountServiceAccountToken: false' || fail "the new false is not shown"
said '~ spec.template.spec.initContainers \(order\)' || fail "the new order is not shown"
apply
is pdb/db '{.spec.selector}' '{}'
is serviceaccount/db '{.automountServiceAccountToken}' false
is deployment/web '{.spec.template.spec.initContainers[*].name}' 'migrate backup'
is statefulset/db '{.metadata.uid}' "$uid"
is networkpolicy/db '{.spec.ingress[0].from}' '[{"namespaceSelector":{}}]'
empty
destroy
