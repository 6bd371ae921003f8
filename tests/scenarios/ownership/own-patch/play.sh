# What a patch sets, pins or removes stays so in a bundle's object, until the patch is gone. With a typed resource, the plan
# names the conflict from either side.
must kubectl create namespace "$NS"
both() { for name in shown hidden; do is "deployment/$name" '{.spec.replicas} {.spec.minReadySeconds} {..image} {..args} {..env[*].name} {..containerPort} {..tty}' "$1"; done; }
apply
apply
said 'patch conflicts with the configuration of ConfigMap.*data.a' && said '0 added, 1 changed' || fail "$(summary)"
shows 'patch conflicts with the configuration of ConfigMap.*data.a'

export TF_VAR_patched=shown,hidden
sed -i 's/replicas: 1/replicas: 2/; s/web:1/web:2/; s/tty: true/tty: false/' app.yaml
apply
said 'holds fields of Deployment "[a-z-]*/(shown|hidden)".*spec.replicas' || fail "the plan does not say that the patch holds"
both '3  web:2 ["patched"] B 80 true'
empty
! said 'holds fields' || fail "the warning stays"

sed -i 's/app: web/app: other/' app.yaml
shows 'Deployment "[a-z-]*/shown" is replaced'
sed -i 's/app: other/app: web/' app.yaml

export TF_VAR_patched=
apply
apply
both '2 5 web:2 ["own"] A B 80 81 '
is deployment/shown '{.metadata.annotations.bundle\.keelson/patched}' ''
empty
