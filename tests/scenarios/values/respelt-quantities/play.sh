# The server respells a manifest's quantities, which is no change.
apply
empty
resources=.spec.template.spec.containers[0].resources
is deployment/app "{$resources.requests.cpu} {$resources.requests.memory} {$resources.limits.cpu}" '500m 1Gi 2'
destroy
