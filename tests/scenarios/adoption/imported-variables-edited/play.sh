# An imported Deployment's variables are reordered, changed and removed in place.
apply
empty
must k apply -f app.yaml
empty
uid=$(get deployment/app '{.metadata.uid}')
step 2
apply
empty
is deployment/app '{.metadata.uid}' "$uid"
is deployment/app '{.spec.template.spec.containers[0].env[*].name}' 'B A'
is deployment/app '{.spec.template.spec.containers[0].env[*].value}' '2 changed'
destroy
