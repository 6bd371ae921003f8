# Without force_conflicts, a key that the plan shows as new does not overwrite a value that kubectl put in a Secret.
must kubectl create namespace "$NS"
apply
must k patch secret keys -p '{"stringData":{"master":"the-only-copy"}}'
refused 'Error: .*force_conflicts' apply -auto-approve -var 'more={master="bmV3"}'
is secret/keys '{.data.master}' "$(printf the-only-copy | base64)"
