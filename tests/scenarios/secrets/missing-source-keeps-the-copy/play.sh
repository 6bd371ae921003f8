# A Secret that is copied through the data source is not emptied while its source is missing.
must kubectl create namespace "$NS"
must k create secret generic original --from-literal=password=hunter2-hunter2
apply
must k delete secret original
apply
is secret/copy '{.data.password}' "$(printf hunter2-hunter2 | base64)"
