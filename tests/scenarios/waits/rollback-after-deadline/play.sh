# Going back to the good image after a rollout has run past its deadline succeeds.
(while [ ! -e done ] && [ $SECONDS -lt 200 ]; do
  for pod in $(k get pods --field-selector status.phase=Pending -o 'jsonpath={.items[?(@.spec.containers[0].image=="registry.invalid/good")].metadata.name}'); do
    k patch pod $pod --subresource status --type merge -p '{"status":{"phase":"Running","conditions":[{"type":"Ready","status":"True"}]}}'
  done; sleep 1; done) >/dev/null 2>&1 &
trap 'touch done; wait' EXIT
apply
refused 'Error: .*([Dd]eadline|timed out)' apply -auto-approve -var image=bad
apply
must k rollout status deployment/x --timeout=30s
