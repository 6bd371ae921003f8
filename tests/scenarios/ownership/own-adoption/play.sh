# An adoption shows each live value that it changes, and never changes a Secret's. What a destroy keeps is taken back alike.
must kubectl create namespace "$NS"
must k apply -f app.yaml
must k scale deployment web --replicas 9
must k create configmap hidden --from-literal level=canary-one
must k create secret generic database --from-literal password=canary-two
refused 'Taking over Secret.*keys: password.*put them into the source' apply -auto-approve
said '~ spec.replicas: 9 -> 1' && said '~ data.level \(hidden\)' || fail "the plan does not show what changes"
secret canary-one
secret canary-two
is deployment/web '{.spec.replicas}' 9

export TF_VAR_password=canary-two
apply
uid=$(get deployment/web '{.metadata.uid}')
destroy
said 'marked argocd.argoproj.io/sync-options: Delete=false' || fail "the plan does not say why it stays"
gone configmap/hidden

export TF_VAR_adopt=false
refused 'Taking over Secret' apply -auto-approve -var password=another
apply
said "takes back objects.*No value changes in Deployment.apps/$NS/web, Secret/$NS/database" || fail "the plan does not say what it takes back"
is deployment/web '{.metadata.uid}{.metadata.annotations.bundle\.keelson/kept-by}' "$uid"
empty
