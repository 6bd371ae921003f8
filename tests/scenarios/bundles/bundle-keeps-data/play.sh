# A claim, and a CRD and a namespace that hold someone else's object, outlive the bundle unless it is told otherwise.
sed -i "s/NAMESPACE/$NS/" app/all.yaml
apply
must k create -f - <<<'{"apiVersion": "keep.example.com/v1", "kind": "Ledger", "metadata": {"name": "theirs"}}'
destroy
gone configmap/settings
is pvc/data '{.metadata.name}{.metadata.deletionTimestamp}' data
is ledgers.keep.example.com/theirs '{.metadata.name}' theirs
is "namespace/$NS" '{.status.phase}' Active
export TF_VAR_delete_data=true
apply
destroy
gone crd/ledgers.keep.example.com
gone "namespace/$NS"
