# One object is ready, and then stalls while the bundle waits for another. The apply fails and names it.
databases=databases.late-stall.example.com
report() { must k patch "$databases/$1" --subresource=status --type=merge -p "{\"status\":{\"conditions\":[$2]}}"; }
operator() {
  must k wait "$databases/late" --for=create --timeout=60s
  report late '{"type":"Ready","status":"False"}'
  must k wait "$databases/early" --for=create --timeout=60s
  report early '{"type":"Ready","status":"True"}'
  sleep 3
  report early '{"type":"Ready","status":"False"},{"type":"Stalled","status":"True","reason":"DiskFull"}'
  report late '{"type":"Ready","status":"True"}'
}
must kubectl create namespace "$NS"
define
operator &
refused 'Error: .*early' apply -auto-approve
wait
destroy
