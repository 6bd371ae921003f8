# An injected caBundle and a duration that its controller writes back in Go's spelling are neither drift nor a conflict.
must kubectl create namespace "$NS"
define
apply
trap 'kubectl delete validatingwebhookconfigurations "$NS-typed" "$NS-untyped"' EXIT
for name in typed untyped; do
  must k patch things.respelt.example.com $name --field-manager=issuer --type=merge -p '{"spec":{"duration":"2160h0m0s"}}'
  must kubectl patch validatingwebhookconfiguration "$NS-$name" --field-manager=injector --type=json \
    -p '[{"op":"add","path":"/webhooks/0/clientConfig/caBundle","value":"Y2E="}]'
done
empty
export TF_VAR_seconds=2
apply
for name in typed untyped; do
  is things.respelt.example.com/$name '{.spec.seconds}' 2
  is "validatingwebhookconfiguration/$NS-$name" '{..timeoutSeconds} {..caBundle}' '2 Y2E='
done
empty
