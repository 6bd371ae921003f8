# Objects that kubectl applied are imported with the very same file. Nothing is to change.
must kubectl create namespace "$NS"
sed -i "s/NAMESPACE/$NS/" app.yaml
must kubectl apply -f app.yaml
apply
said '4 imported, 0 added, 0 changed' || fail "the import changes something: $(summary)"
empty
