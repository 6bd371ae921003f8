# A move does not take a CRD back from another release's newer chart, and a destroy leaves it to that release.
shop
mkdir chart/crds
sed "s/folder.example.com/$NS.example.com/" "$CHARTS/shelves.yaml" >chart/crds/shelves.yaml
cp -r chart newer
sed -i 's/width: {type: integer}/&\n                depth: {type: integer}/' newer/crds/shelves.yaml
must helm install shop newer -n "$NS-newer" --create-namespace
apply
step 2
refused 'Taking over .*shelves.* would change it' apply -auto-approve
cp newer/crds/shelves.yaml chart/crds
apply
empty
destroy
is "crd/shelves.$NS.example.com" '{.spec.versions[0].schema.openAPIV3Schema.properties.spec.properties.depth.type}' integer
must kubectl delete crd "shelves.$NS.example.com"
