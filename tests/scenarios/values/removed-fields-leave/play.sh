# Resource amounts and a service account that leave the configuration leave the Deployment, in place.
apply
empty
uid=$(get deployment/app '{.metadata.uid}')
step 2
apply
empty
is deployment/app '{.metadata.uid}' "$uid"
is deployment/app '{.spec.template.spec.containers[0].resources}' '{}'
is deployment/app '{.spec.template.spec.serviceAccountName}' ''
destroy
