# On a cluster from the same apply, a Job that fails ends the wait at once, and what depends on it is not written.
# Once it is corrected, it runs again.
printf 'apiVersion: v1\nkind: Namespace\nmetadata: {name: %s}\n' "$NS" >app/namespace.yaml
refused 'ConfigMap/[a-z-]*/after.*Job "[a-z-]*/migrate" did not become ready.*DeadlineExceeded' apply -auto-approve
gone configmap/after
sed -i 's/activeDeadlineSeconds: 1/suspend: true/; s/migrate:1/migrate:2/' app/all.yaml
apply
said 'migrate" runs again' || fail "the plan does not say that the Job is replaced"
is configmap/after '{.metadata.name}' after
empty
destroy
gone "namespace/$NS"
