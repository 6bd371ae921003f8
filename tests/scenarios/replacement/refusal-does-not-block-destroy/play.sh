# A claim cannot shrink, but the user can still replace or destroy it, however the flag reaches Terraform.
apply
export TF_VAR_size=1Gi
refused 'Error: A claim cannot shrink' apply -auto-approve
is pvc/data '{.spec.resources.requests.storage}' 2Gi
TF_CLI_ARGS_plan=-replace=kubernetes_persistent_volume_claim_v1.x shows 'replaced'
apply -destroy=true
gone pvc/data
