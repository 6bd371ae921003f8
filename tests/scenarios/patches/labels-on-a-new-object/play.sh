# A destroy takes nothing from another object of the same name, even what a manager of the same name wrote there.
again() {
  must k delete configmap settings
  must k apply --server-side --field-manager=Terraform -f settings.yaml
}
must kubectl create namespace "$NS"
must k create configmap settings
apply
again
destroy -refresh=false
is configmap/settings '{.metadata.labels.team}/{.data.colour}' db/red
must k delete configmap settings
must k create configmap settings
apply
must k delete configmap settings
must k create configmap settings
shows '2 to add'
apply
is configmap/settings '{.metadata.labels.team}/{.data.colour}' web/blue
empty
destroy
is configmap/settings '{.metadata.labels.team}/{.data.colour}' /
