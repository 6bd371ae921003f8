# The CRDs of a chart's crds folder are installed before their instances, and unlike with Helm they are upgraded.
shop
mkdir chart/crds
sed "s/folder.example.com/$NS.example.com/" "$CHARTS/shelves.yaml" >chart/crds/shelves.yaml
echo "{apiVersion: $NS.example.com/v1, kind: Shelf, metadata: {name: top}, spec: {width: 3}}" >chart/templates/shelf.yaml
echo "{apiVersion: v1, kind: ConfigMap, metadata: {name: served}, data: {shelf: '{{ .Capabilities.APIVersions.Has \"$NS.example.com/v1/Shelf\" }}'}}" >chart/templates/served.yaml
apply
is configmap/served '{.data.shelf}' true
is "shelves.$NS.example.com/top" '{.spec.width}' 3
empty
sed -i 's/width: {type: integer}/&\n                depth: {type: integer}/' chart/crds/shelves.yaml
sed -i 's/width: 3/width: 3, depth: 2/' chart/templates/shelf.yaml
apply
is "shelves.$NS.example.com/top" '{.spec.depth}' 2
empty
destroy
