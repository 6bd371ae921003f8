# After a restore gave our object a new uid, a destroy deletes it by its name.
must kubectl create namespace "$NS"
apply
k get rolebinding contractor -o json --show-managed-fields >backup.json
must k replace --force -f backup.json
empty
destroy
gone rolebinding/contractor
