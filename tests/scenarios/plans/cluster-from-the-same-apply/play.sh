# A manifest is planned while the cluster's address is unknown, and written in the same apply.
apply
empty
is configmap/app '{.data.k}' v
destroy
