# A replacement hands everything over, to a new namespace or name too, so a destroy leaves nothing. A node port moves along.
for place in wrong right; do must kubectl create namespace "$NS-$place"; done
left() { kubectl get services,configmaps -A -o 'jsonpath={range .items[*]}{.metadata.namespace}/{.metadata.name} {end}' | xargs -n1 | grep "^$NS-" | grep -v kube-root | xargs; }
refused 'Cannot create Pod' apply -auto-approve -var place=wrong
uid=$(get clusterrole/own-replacement '{.metadata.uid}')
sed -i '$d' app.yaml

export TF_VAR_place=right
apply
said 'not in the source: ConfigMap/[a-z-]*-wrong/settings\.' || fail "the apply does not name what it has taken on"
apply
[ "$(left)" = "$NS-right/front $NS-right/keelson-bundle-$NS-app $NS-right/settings" ] || fail "there are $(left)"

# The create never follows the delete, and the next one finds the word in the cluster.
touch stop
sed -i 's/name: settings/name: later/' app.yaml
export TF_VAR_name=second
refused local-exec apply -auto-approve -replace kubernetes_bundle.app
rm stop
apply
said 'not in the source: ConfigMap/[a-z-]*/settings' || fail "the objects were not handed over"

sed -i 's/destroy = false/destroy = true/' main.tf
refused 'With create_before_destroy' apply -auto-approve -replace kubernetes_bundle.app -var name=third
apply -replace kubernetes_bundle.app
is clusterrole/own-replacement '{.metadata.uid}' "$uid"
destroy
gone clusterrole/own-replacement
[ -z "$(left)" ] || fail "these are orphaned: $(left)"
