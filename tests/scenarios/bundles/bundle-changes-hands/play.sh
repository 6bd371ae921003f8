# A new name, a new API version and a lost state replace nothing. What another bundle has adopted is not deleted.
must kubectl create namespace "$NS"
refused 'Two bundles are called' plan -var other=first
apply
uids() { k get configmap/stays hpa/web -o 'jsonpath={.items[*].metadata.uid}'; }
before=$(uids)
export TF_VAR_name=second
sed -i 's,autoscaling/v1,autoscaling/v2,' app/scaler.yaml
sed -i 's/, c: d//' app/stays.yaml
apply
is configmap/stays '{.data}' '{"a":"b"}'
gone configmap/keelson-bundle-hands-first
empty
rm terraform.tfstate app/stray.yaml
apply
said 'not in the source: ConfigMap/[a-z-]*/stray' || fail "the plan does not name what the lost state had"
cp out.txt lost.txt
empty
is configmap/stray '{.data.a}' b
must k delete configmap -l "$(grep -o 'bundle.keelson/token=[0-9a-f]*' lost.txt)"
gone configmap/stray
[ "$(uids)" = "$before" ] || fail "an object was replaced"
export TF_VAR_other=other
apply
destroy -target=kubernetes_bundle.x
gone configmap/stays
gone configmap/keelson-bundle-hands-second
is configmap/taken '{.data.a}' b
destroy
gone configmap/taken
gone configmap/keelson-bundle-hands-other
