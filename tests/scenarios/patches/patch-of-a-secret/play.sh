# Neither what a patch displaces in a Secret nor what someone writes over it is stored or shown.
must kubectl create namespace "$NS"
must k create secret generic login --from-literal=passphrase=displaced-value --from-literal=other=untouched-value
refused 'never stored' plan -var on_destroy=restore
apply
is secret/login '{.data.passphrase}' "$(printf patched-value | base64)"
secret displaced-value
secret untouched-value
empty
must k patch secret login -p '{"stringData":{"passphrase":"drifted-value"}}'
apply -refresh-only
secret drifted-value
shows '1 to change'
apply
is secret/login '{.data.passphrase}' "$(printf patched-value | base64)"
secret drifted-value
destroy
is secret/login '{.data}' "{\"other\":\"$(printf untouched-value | base64)\"}"
