# Names and immutable fields are unknown at plan time. If they turn out the same, or not, nothing is deleted.
define
apply
uids() { get "namespace/$NS" '{.metadata.uid}'; get things.unknown.example.com,pvc '{.items[*].metadata.uid}'; }
before=$(uids)
apply -var round=2
refused '' apply -auto-approve -var round=3 -var zone=b
[ "$(uids)" = "$before" ] || fail "something was replaced"
