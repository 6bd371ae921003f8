# Helm would delete whatever has a hook's name. A bundle does so only with adopt.
must kubectl create namespace "$NS"
must k create configmap theirs --from-literal=a=b
refused 'Cannot run the hook.*adopt = true' apply -auto-approve
destroy
is configmap/theirs '{.data.a}' b
