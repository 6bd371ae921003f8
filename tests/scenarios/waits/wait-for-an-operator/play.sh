# The wait outlasts a missing CRD. Its status follows the object while that is ready, and a timeout says what it last saw.
report() {
  k patch shelves.awaited.example.com/top --subresource=status --type=merge \
    -p "{\"status\":{\"endpoint\":\"$1\",\"conditions\":[{\"type\":\"Ready\",\"status\":\"$2\",\"message\":\"no wall yet\"}]}}"
}
must kubectl create namespace "$NS"
{
  sleep 4
  kubectl apply -f crd.yaml
  kubectl wait --for=condition=Established -f crd.yaml
  k apply -f shelf.yaml
  report one True
} >/dev/null &
apply
[ "$(terraform output -raw endpoint)" = one ] || fail "the output is not the endpoint"
must report two True
shows '"one" -> "two"'
apply
must report "" False
empty
said 'no longer ready' || fail "the lapse is not mentioned"
refused 'no wall yet' apply -auto-approve -replace=kubernetes_wait.x -var patience=2s
