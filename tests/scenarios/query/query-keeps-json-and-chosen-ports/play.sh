# Terraform generates jsonencode() for any text that is JSON, which must not rewrite it. A real edit of it does.
# The configuration has the node port that a person chose, and not the one that the server allocated.
must kubectl create namespace "$NS"
must k create -f objects.yaml
discover 3
is deployment/web '{.metadata.generation}' 1
grep -qE 'node_port += 30029' found.tf || fail "the chosen node port is missing"
[ "$(grep -cE '(node_port|cluster_ips?) += [^n]' found.tf)" = 1 ] || fail "an allocated value is configured"
sed -i 's/8080/8081/' found.tf
apply
is deployment/web '{..env[0].value}' '{"debug":false,"port":8081}'
is configmap/settings '{.data.*}' $'{\n  "port": 8081\n}'
empty
