# The data source depends on a resource, so Terraform reads it during the apply.
must kubectl create namespace "$NS"
apply
is secret/copy '{.data.keystore}' /u3+7Q==
is configmap/copy '{.binaryData.keystore}' /u3+7Q==
empty
export TF_VAR_keystore=/u3+7g==
apply
is secret/copy '{.data.keystore}' /u3+7g==
is configmap/copy '{.binaryData.keystore}' /u3+7g==
empty
