# Someone adds a map key that is not in NFC (a macOS file name). Plan and destroy still work.
must kubectl create namespace $NS; must kubectl apply -f crd.json; must kubectl wait --for=condition=Established -f crd.json
apply
must k patch things.nfd.test x --type merge --field-manager operator -p '{"spec":{"words":{"cafe\u0301":"2"}}}'
must tf plan
destroy
