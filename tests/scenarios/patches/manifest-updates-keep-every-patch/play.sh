# Labels, annotations, variables and a Secret's keys that other resources put on manifests outlast their updates.
must kubectl create namespace "$NS"
apply
export TF_VAR_tag=2
apply
is deployment/app '{.metadata.labels.team} {..template.metadata.annotations.team} {..env[*].name} {..image}' 'a a OWN TEAM registry.invalid/app:2'
is secret/app '{.data}' '{"own":"Mg==","team":"YQ=="}'
empty
destroy -target=kubernetes_labels.team -target=kubernetes_env.team -target=kubernetes_secret_v1_data.team
is deployment/app '{.metadata.labels} {..env[*].name} {..image}' ' OWN registry.invalid/app:2'
is secret/app '{.data}' '{"own":"Mg=="}'
