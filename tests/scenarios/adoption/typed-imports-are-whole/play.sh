# An import shows what kubectl and Helm wrote, lists too, and what leaves the configuration then leaves the object.
must kubectl create namespace "$NS"
define
thing() { echo "{apiVersion: adopted.example.com/v1, kind: Thing, metadata: {name: $1}, spec: {privileged: true, hosts: [a], rules: [{path: a}, {path: b}]}}"; }
thing kubectl | must k apply -f -
thing helm | must k create --field-manager=helm -f -
apply
said '2 imported, 0 added, 0 changed' || fail "the import changes something: $(summary)"
export TF_VAR_hardened=true
shows '- privileged += true'
apply
for name in kubectl helm; do
  is "things.adopted.example.com/$name" '{.spec}' '{"hosts":["a"],"rules":[{"path":"a"}]}'
done
empty
