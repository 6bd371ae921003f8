# A chart is rendered once its cluster is known, with the provider's credentials and not with helm's own.
shop
export KUBECONFIG=$PWD/none HELM_KUBEAPISERVER=https://127.0.0.1:1 KUBE_CONFIG_PATH=
apply
said 'known only after apply' || fail "the plan does not say that the objects are unknown"
KUBECONFIG=$TF_VAR_kubeconfig is configmap/facts '{.data.minor}' 34
empty
destroy
