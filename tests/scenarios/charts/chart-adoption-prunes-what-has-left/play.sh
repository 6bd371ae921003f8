# An adoption that is also an upgrade shows and prunes what the release had, and runs the upgrade's hooks but not the install's.
shop
echo '{apiVersion: v1, kind: ConfigMap, metadata: {name: motto}, data: {text: {{ .Values.greeting }} }}' >chart/templates/motto.yaml
echo '{apiVersion: v1, kind: Secret, metadata: {name: keys}, data: {current: b25l, former: dHdv}, stringData: {plain: three}}' >chart/templates/keys.yaml
must helm install shop chart -n "$NS" --create-namespace --set licence=a-private-licence,greeting=a-private-greeting
rm chart/templates/facts.yaml
sed -i 's/, former: dHdv//; s/, stringData: {plain: three}//' chart/templates/keys.yaml
sed -i '/env:/d; /LICENCE/d' chart/templates/web.yaml
for event in pre-install pre-upgrade; do
  echo "{apiVersion: v1, kind: ConfigMap, metadata: {name: $event, annotations: {helm.sh/hook: $event}}}" >"chart/templates/$event.yaml"
done
shows 'are pruned.* - ConfigMap/[^ ]*/facts'
said 'data.text: \(hidden\) -> "hello"' && ! said a-private- || fail "a value of the release is printed"
said 'Some values stay in Secret.*does not have them: former, plain' || fail "the key that stays is not named"
apply
is secret/keys '{.data.former}' dHdv
gone configmap/facts
gone configmap/pre-install
is configmap/pre-upgrade '{.metadata.name}' pre-upgrade
is deployment/web '{.spec.template.spec.containers[0].env}' ''
empty
destroy
