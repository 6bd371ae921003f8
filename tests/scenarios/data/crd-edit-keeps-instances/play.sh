# An edit that would replace a typed CRD is refused while others' instances exist, as it is for a manifest.
must kubectl create namespace "$NS"
apply
must k create -f - <<<"{apiVersion: $NS.example.com/v1, kind: Thing, metadata: {name: theirs}}"
refused 'Error: .*its 1 instance' apply -auto-approve -var kind=THing
is "things.$NS.example.com/theirs" '{.metadata.name}' theirs
