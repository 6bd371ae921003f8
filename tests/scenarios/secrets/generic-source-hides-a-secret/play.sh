# What kubernetes_resource and kubernetes_resources read of a Secret does not reach a plan in the clear.
must kubectl create namespace "$NS"
must k create secret generic db --from-literal=password=hunter2-hunter2
shows '2 to add'
! said "hunter2|$(printf hunter2-hunter2 | base64)" || fail "the plan prints the Secret's data"
