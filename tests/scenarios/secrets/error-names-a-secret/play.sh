# A policy quotes a Secret whose value is also a part of its name and of its key. Those two stay, and the value goes.
must kubectl create namespace "$NS"
sed -i "s/NAMESPACE/$NS/" policy.yaml
must kubectl apply -f policy.yaml
for _ in $(seq 100); do
  k create secret generic probe --from-literal=postgres-user=a --dry-run=server >/dev/null 2>&1 || break
  sleep 0.2
done
for form in typed manifest bundle; do
  refused 'saw:db-postgres:postgres-user=\(sensitive\)' apply -auto-approve -var form=$form
done
must kubectl delete -f policy.yaml
