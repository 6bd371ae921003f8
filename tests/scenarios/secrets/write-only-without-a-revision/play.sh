# Write-only data needs no revision to be sent, and is not stored.
apply
secret not-real
empty
is secret/app '{.data.token}' "$(printf not-real | base64)"
secret not-real
destroy
