# A plan made without the right to write, and so without a dry run, foresees that a Job's new image replaces it.
must kubectl create namespace "$NS"
must k create serviceaccount reader
must k create rolebinding reader --clusterrole view --serviceaccount "$NS:reader"
cp "$KUBECONFIG" reader
must kubectl --kubeconfig reader config set-credentials admin --token "$(k create token reader)"
apply
KUBE_CONFIG_PATH=reader shows 'must be replaced' -var tag=2 -out=saved.plan
apply saved.plan
is job/migrate '{..image}' registry.invalid/migrate:2
