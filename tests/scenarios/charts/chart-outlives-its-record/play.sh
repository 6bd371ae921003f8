# A password that is changed in a Secret which the chart looks up stays. So do generated values when the record is lost,
# or the bundle is replaced. The record shows nothing to those who can read it.
shop
echo '{apiVersion: v1, kind: Secret, metadata: {name: signing}, stringData: {token: "{{ randAlphaNum 24 }}"}}' >chart/templates/signing.yaml
apply
token=$(get secret/signing '{.data.token}')
record=$(k get secrets --field-selector type=bundle.keelson/record -o name)
! get "$record" '{.data.record}' | base64 -d | gunzip -t 2>/dev/null || fail "the record is not encrypted"
must k patch secret login -p '{"stringData":{"password":"rotated"}}'
empty

must k delete secret signing
apply
is secret/signing '{.data.token}' "$token"
is secret/login '{.data.password}' "$(printf rotated | base64)"

must k delete "$record"
must k set image deployment/web web=registry.invalid/hotfix:9
shows 'record is gone.*image: \(hidden\) -> "registry.invalid/shop:v1'
apply
empty
apply -replace=kubernetes_bundle.x
is secret/signing '{.data.token}' "$token"
is secret/login '{.data.password}' "$(printf rotated | base64)"
empty
destroy
[ -z "$(k get secrets -o name)" ] || fail "a Secret is left"
