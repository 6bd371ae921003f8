# An operator's upgrade stops serving a version. The typed resource moves to the new one.
must kubectl create namespace "$NS"
define
apply
uid=$(get things.upgraded.example.com/one '{.metadata.uid}')
sed -i '0,/served: true/s//served: false/' crd.yaml
define
step 2
apply
said '0 added, 0 changed, 0 destroyed' || fail "the move changes something"
is things.v1.upgraded.example.com/one '{.metadata.uid}' "$uid"
empty
