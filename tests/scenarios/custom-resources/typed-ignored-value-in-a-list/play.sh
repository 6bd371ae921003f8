# A controller changes an ignored value in a list, as a canary does a route's weight. An edit to its neighbour applies and keeps that value.
must kubectl create namespace "$NS"
define
apply
must k patch apps.weights.example.com shop --type=json --field-manager=canary -p '[{"op":"replace","path":"/spec/sources/0/revision","value":"2"}]'
empty
export TF_VAR_path=b
apply
is apps.weights.example.com/shop '{.spec.sources[0].revision} {.spec.sources[0].path}' '2 b'
destroy
