# An empty storage class is sent, so the claim does not get the cluster's default class.
apply
empty
is pvc/app '{.spec.storageClassName}' ''
destroy
