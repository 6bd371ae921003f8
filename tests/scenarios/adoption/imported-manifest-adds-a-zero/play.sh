# An import's manifest adds an empty value. That is a change, except in the Service, where the server stores nothing for it.
must kubectl create namespace "$NS"
sed -i "s/NAMESPACE/$NS/" app/*.yaml
must kubectl apply -f app
sed -i 's/# Later: //' app/*.yaml
apply
said '5 imported, 0 added, 4 changed' || fail "other changes than the four: $(summary)"
is deployment/app '{.spec.template.spec.tolerations[0].tolerationSeconds}' 0
is networkpolicy/app '{.spec.ingress[0].from}' '[{"namespaceSelector":{},"podSelector":{}}]'
is configmap/app '{.data}' '{"level":"info","prefix":""}'
is serviceaccount/app '{.automountServiceAccountToken}' false
is service/app '{.spec.publishNotReadyAddresses}{.spec.selector}{.spec.externalIPs}' ''
empty
