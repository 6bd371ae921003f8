# The server turns a manifest's stringData into data, which is no change.
apply
empty
is secret/app '{.data.token}' "$(printf not-real | base64)"
destroy
