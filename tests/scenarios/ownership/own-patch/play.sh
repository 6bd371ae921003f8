# What a patch sets or removes stays so in a bundle's object, whatever the source says. With a typed resource, the plan
# names the conflict from either side.
must kubectl create namespace "$NS"
both() { for name in shown hidden; do is "deployment/$name" '{.spec.replicas} {.spec.minReadySeconds} {..image} {..args} {..env[*].name}' "$1"; done; }
apply
apply
said 'patch conflicts with the configuration of ConfigMap.*data.a' && said '0 added, 1 changed' || fail "$(summary)"
shows 'patch conflicts with the configuration of ConfigMap.*data.a'

export TF_VAR_patched=shown,hidden
sed -i 's/replicas: 1/replicas: 2/; s/web:1/web:2/' app.yaml
apply
said 'holds fields of Deployment "[a-z-]*/(shown|hidden)".*spec.replicas' || fail "the plan does not say that the patch holds"
both '3  web:2 ["patched"] B'
empty
! said 'holds fields' || fail "the warning stays"

export TF_VAR_patched=
apply
apply
both '2 5 web:2 ["own"] A B'
is deployment/shown '{.metadata.annotations.bundle\.keelson/removed-by-patches}' ''
empty
