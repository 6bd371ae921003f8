# A hidden Job that its TTL has removed runs again for a new image, and not for a new name or for being shown.
must kubectl create namespace "$NS"
runs() { [ "$(k get events --field-selector reason=Completed -o name | wc -l)" = "$1" ] || fail "it has not run $1 times, line ${BASH_LINENO[0]}"; }
apply
must k wait --for delete job/migrate --timeout 60s
empty
export TF_VAR_release=2
apply
secret canary
must k wait --for delete job/migrate --timeout 60s
runs 2
apply -var name=renamed
apply -var name=renamed -var reveal=true
gone job/migrate
runs 2
