# With no value in the state, every kind of change is still found: to a value, an order, a part of a list's item, a schema.
must kubectl create namespace "$NS"
apply
secret canary
empty
pod() { is deployment/web "{.spec.template.spec.$1}" "$2"; }
must k patch secret login -p '{"stringData":{"edited":"canary-four"}}'
must k patch deployment web --type merge -p '{"spec":{"template":{"spec":{"automountServiceAccountToken":null}}}}'
sed -i -e 's/canary-one/canary-five/; s/, effect: NoSchedule//; s/, minimum: 0//; /edited:/d' \
  -e 's/\[\({name: A.*two}\), \({name: B.*}\)\]/[\2, \1]/' app/all.yaml
apply
said 'image" *= "\(hidden #1\)" -> "\(hidden #2\)"|image *= "\(hidden #1\)" -> "\(hidden #2\)"' || fail "the image is not named"
secret canary
pod 'containers[0].image' registry.invalid/canary-five
pod 'containers[0].env[*].name' 'B A'
pod 'tolerations[0].effect' ''
pod automountServiceAccountToken false
is secret/login '{.data.edited}' ''
is crd/veils.hidden.example.com '{..size}' '{"type":"integer"}'
empty
sed -i 's/key: pool/key: "canary six"/' app/all.yaml
refused 'Deployment.*web.*tolerations' plan
secret canary
