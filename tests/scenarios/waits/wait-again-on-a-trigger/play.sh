# A condition matches in any case, and a path that cannot be read fails the plan. Only a new trigger waits again.
must kubectl create namespace "$NS"
must k create deployment web --image=web:1 --replicas=0
refused 'Invalid wait' plan -var 'path={.status['
apply
must k scale deployment/web --replicas=1
must k wait deployment/web --for=condition=available=false
empty
refused 'Timed out' apply -auto-approve -var release=2
shows 'release" += "1" -> "2"' -var release=2
