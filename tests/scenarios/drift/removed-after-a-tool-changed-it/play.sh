# A value that a tool has changed leaves the configuration. It goes with force, and otherwise the plan says that it stays.
must kubectl create namespace "$NS"
apply -var 'data={a="ours",b="kept"}'
must k patch configmap polite forced --field-manager dashboard -p '{"data":{"a":"theirs"}}'
shows 'Some values stay in ConfigMap "[a-z-]*/polite".*data.a, set by "dashboard"' -var 'data={b="kept"}'
said 'stay in ConfigMap "[a-z-]*/forced"' && fail "it warns of the forced one"
apply -var 'data={b="kept"}'
is configmap/polite '{.data.a}' theirs
is configmap/forced '{.data.a}' ''
empty -var 'data={b="kept"}'
