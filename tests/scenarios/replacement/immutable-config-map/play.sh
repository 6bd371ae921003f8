# An immutable ConfigMap gets its new value.
apply
empty
step 2
apply
empty
is configmap/app '{.data.k}' two
destroy
