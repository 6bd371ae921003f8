# Jobs finish after the apply, and their TTL removes them. They run again only when they change.
must kubectl create namespace "$NS"
apply
for job in typed untyped; do
  must k wait --for=create pod -l job-name=$job --timeout=60s
  must k patch "$(k get pods -l job-name=$job -o name)" --subresource status --type merge -p '{"status":{"phase":"Succeeded"}}'
  must k wait --for=delete job/$job --timeout=60s
done
empty
apply
gone job/typed
gone job/untyped
apply -var tag=2
is jobs '{..containers[*].image}' 'registry.invalid/migrate:2 registry.invalid/migrate:2'
