# An adoption's warning has what changes, an empty selector included, and nothing that the server has filled in.
must kubectl create namespace "$NS"
must k apply -f app
uid=$(get statefulset/db '{.metadata.uid}')
sed -i 's/from: \[{podSelector/from: [{namespaceSelector/' app/db.yaml
shows 'No value changes in StatefulSet'
said '\+ spec.ingress\[0\].from.*namespaceSelector' || fail "the wider rule is not shown"
apply
is statefulset/db '{.metadata.uid}' "$uid"
is networkpolicy/db '{.spec.ingress[0].from}' '[{"namespaceSelector":{}}]'
empty
destroy
