# Files in the worst order and several forms install in one apply, and are all removed again.
sed -i "s/NAMESPACE/$NS/" app/z.yml
sed -i 's/$/\r/' app/z.yml
echo 'Not a manifest.' >app/README.md
apply
is shelf/top '{.spec.width}' 3
is configmap/second '{.data.colour}' red
is clusterrole/shelf-reader '{.metadata.name}' shelf-reader
empty
destroy
gone crd/shelves.order.example.com
gone clusterrole/shelf-reader
gone "namespace/$NS"
