# The server copies the deprecated serviceAccount to serviceAccountName. A change and a removal reach both.
must kubectl create namespace "$NS"
apply
sed -i 's/serviceAccount: first/serviceAccount: second/' app.yaml
apply
is deployment/web '{.spec.template.spec.serviceAccountName}' second
empty
sed -i '/serviceAccount:/d' app.yaml
apply
is deployment/web '{.spec.template.spec.serviceAccountName}' ''
empty
