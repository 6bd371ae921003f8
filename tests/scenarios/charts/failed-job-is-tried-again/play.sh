# A hook Job that failed for a passing reason runs again in the next apply, with no kubectl.
must kubectl create namespace "$NS"
pods
refused 'migrate' apply -auto-approve
must k create serviceaccount migrator
apply
is job/migrate '{.status.succeeded}' 1
empty
