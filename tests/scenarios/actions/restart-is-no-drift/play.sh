# A restart by selector reaches only those workloads. It is no drift however they are written, and their next update keeps it.
restart=-invoke=action.kubernetes_rollout_restart.all
stamps='{.items[*].spec.template.metadata.annotations.kubectl\.kubernetes\.io/restartedAt}'
must kubectl create namespace "$NS"
must k create deployment other --image=web:1 --replicas=0
apply
apply $restart
said 'Deployment "[^"]*/typed" has rolled out' || fail "no progress is reported"
is deployments '{.items[*].metadata.generation}' '2 2 1 2'
empty
before=$(get deployments "$stamps")
apply -var colour=blue
is deployments "$stamps" "$before"

refused 'No Deployment in .* has these labels' apply -auto-approve $restart -var selector=restart=no
refused 'Set either name or label_selector' plan $restart -var 'selector= '
must k rollout pause deployment/manifest
refused 'It is paused' apply -auto-approve $restart
is deployments "$stamps" "$before"
