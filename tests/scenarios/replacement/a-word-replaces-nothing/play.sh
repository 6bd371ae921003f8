# The rule only forbids shrinking, but its message says "immutable". The database is not replaced on that word.
define
apply
uid=$(get databases.word.example.com/orders '{.metadata.uid}')
refused -replace apply -auto-approve -var gigabytes=10
is databases.word.example.com/orders '{.metadata.uid}' "$uid"
shows 'will be replaced' -var gigabytes=10 -replace=kubernetes_manifest.x
destroy
