# wait = false drops only the last wait. An object with depends-on is still written only once what it names is ready.
must kubectl create namespace "$NS"
(
  k wait --for=create job/migrate --timeout=60s
  sleep 2
  k get deployment/web --ignore-not-found -o name >early.txt
  k patch "$(k get pods -l job-name=migrate -o name)" --subresource=status --type=merge -p '{"status":{"phase":"Succeeded"}}'
) >node.txt 2>&1 &
apply
wait
[ ! -s early.txt ] || fail "the Deployment was written before its migration had run"
is deployment/web '{.metadata.name}' web
