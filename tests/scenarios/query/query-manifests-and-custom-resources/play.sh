# What Helm installed comes out whole, and without what the server added.
must kubectl create namespace "$NS"
define
must k create --field-manager=helm -f web.yaml
must k apply -f shelf.yaml
discover 2
for wanted in registry.invalid/web:1 'minReadySeconds *= 7' 'title *= "c"'; do
  grep -q "$wanted" found.tf || fail "the configuration lacks $wanted"
done
noise=$(grep -m1 -oE 'terminationMessagePath|schedulerName|imagePullPolicy|last-applied|pine|object +=' found.tf)
[ -z "$noise" ] || fail "the configuration has $noise"
