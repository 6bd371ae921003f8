# A first apply that has failed can be destroyed as it stands. Objects that cannot be read block neither the rest of the
# bundle nor the change that mends them.
refused 'Cannot create Service' apply -auto-approve
# In the place of a destroy, which would wait for the Namespace to go.
tf plan -destroy || fail "the bundle cannot be destroyed: $(summary)"
export TF_VAR_port=80
apply

must kubectl patch crd gadgets.blocked.example.com --type merge -p \
  '{"spec":{"conversion":{"strategy":"Webhook","webhook":{"conversionReviewVersions":["v1"],"clientConfig":{"url":"https://127.0.0.1:1"}}}}}'
for _ in $(seq 50); do k get gadgets.v2.blocked.example.com shown >/dev/null 2>&1 || break; sleep 0.1; done
sed -i 's/mode: broken/mode: mended/; s/size: 1/size: 2/' app.yaml
apply
said 'Warning: Cannot read Gadget' || fail "the plan does not say what it cannot read"
is configmap/settings '{.data.mode}' mended
is gadgets.v2.blocked.example.com/shown '{.size}' 2
empty
