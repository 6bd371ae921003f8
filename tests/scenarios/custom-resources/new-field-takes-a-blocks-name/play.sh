# The CRD gains `source` beside `sources`. The block that stood for the list does not silently become the new field.
must kubectl create namespace "$NS"
define
apply
printf '                source: {type: object, properties: {path: {type: string}}}\n' >>crd.yaml
define
refused 'now stands for another field' apply -auto-approve
is things.rebound.example.com/one '{.spec}' '{"sources":[{"path":"a"}]}'
sed -i 's/source {/sources {/' main.tf
empty
