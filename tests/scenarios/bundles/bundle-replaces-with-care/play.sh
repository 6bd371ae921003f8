# A bundle deletes no object that asks to be kept, no owner of one, and none whose successor it may not create.
must kubectl create namespace "$NS"
apply

must k wait --for=condition=Failed job/migrate --timeout=60s
sed -i 's/migrate:1/migrate:2/' app.yaml
refused 'Cannot update Job.*asks to be kept' apply -auto-approve
is job/migrate '{..image}' registry.invalid/migrate:1
sed -i 's/migrate:2/migrate:1/' app.yaml

must k create serviceaccount editor
must k create role editor --verb get,list,watch,patch,update,delete --resource services,jobs,configmaps
must k create rolebinding editor --role editor --serviceaccount "$NS:editor"
cp "$KUBECONFIG" editor
must kubectl --kubeconfig editor config set-credentials admin --token "$(k create token editor)"
uid=$(get service/web '{.metadata.uid}')
sed -i '/clusterIP: None/d' app.yaml
shows "replaced += \{ \+ \"Service/$NS/web\" = \"$uid\""
KUBE_CONFIG_PATH=editor refused 'Cannot create the new Service.*left as it is' apply -auto-approve
is service/web '{.metadata.uid}' "$uid"
apply
empty

must k patch configmap kept --type merge \
  -p '{"metadata":{"ownerReferences":[{"apiVersion":"v1","kind":"ConfigMap","name":"owner","uid":"'"$(get configmap/owner '{.metadata.uid}')"'"}]}}'
destroy
said 'it owns ConfigMap' || fail "the destroy does not say why the owner stays"
is configmap/owner '{.metadata.deletionTimestamp}' ''
gone service/web
