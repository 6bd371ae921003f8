# A name proves nothing: a bundle neither takes nor deletes the objects of its namesake, in another namespace or in its own.
must kubectl create namespace "$NS-prod"
must kubectl create namespace "$NS-test"
k() { kubectl -n "$NS-prod" "$@"; }
prod=(-state=prod.tfstate -var stage=prod -var binds=true)
apply "${prod[@]}"
refused "labels of another bundle \"$NS-prod/$NS\"" apply -auto-approve -state=test.tfstate -var stage=test -var home=test -var binds=true
is "clusterrolebinding/$NS" '{.subjects[0].name}' prod

apply -state=preview.tfstate -var stage=preview -var binds=true
said 'not in the source: .*Secret/[a-z-]*/prod.*left alone' || fail "the plan does not name the other's objects"
destroy -state=preview.tfstate -var stage=preview -var binds=true
said 'taken from another bundle of this identity' || fail "the plan does not say that the shared binding stays"
gone secret/preview
is "configmap/keelson-bundle-$NS" '{.metadata.name}' "keelson-bundle-$NS"
apply "${prod[@]}"
is "clusterrolebinding/$NS" '{.subjects[0].name}' prod
destroy "${prod[@]}"
gone secret/prod
gone "configmap/keelson-bundle-$NS"
