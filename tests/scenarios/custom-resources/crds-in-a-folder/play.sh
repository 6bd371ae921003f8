# One command copies a cluster's CRD into the module. From then on its type needs no variable.
unset KEELSON_CRDS
must kubectl create namespace "$NS"
must kubectl apply -f crd.yaml
must kubectl wait --for=condition=Established crd/shelves.folder.example.com
must "$OURS" crds pull shelves.folder.example.com
[ -d keelson-crds ] || fail "there is no keelson-crds folder"
apply
is shelves.folder.example.com/top '{.spec.width}' 3
empty
destroy
must "$OURS" crds docs
grep -q '`width`' keelson-crds/docs/kubernetes_folder_example_com_shelf_v1.md || fail "the page lacks the CRD's field"
tf validate || fail "the pages in the folder are taken for CRDs"
"$OURS" crds pull ../absent.example.com 2>out.txt && fail "a path is taken for a name"
"$OURS" crds pull absent.example.com 2>out.txt && fail "a missing CRD is no error"
said 'has no CRD "absent.example.com"' || fail "the error does not name the CRD"
