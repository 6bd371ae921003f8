# Helm deletes a hook's object before each run. A custom resource may be a database, so that takes a written policy, and no claims.
mkdir app
sed "s/folder.example.com/$NS.example.com/" "$CHARTS/shelves.yaml" >app/crd.yaml
hook() { echo "{apiVersion: $NS.example.com/v1, kind: Shelf, metadata: {name: $1, annotations: {helm.sh/hook: 'pre-install,pre-upgrade', $2}}, spec: {width: 1}}" >"app/$1.yaml"; }
hook implied ''
hook written 'helm.sh/hook-delete-policy: before-hook-creation'
hook owner 'helm.sh/hook-delete-policy: before-hook-creation'
shelf=shelves.$NS.example.com
apply
claim data "$shelf/owner"
implied=$(get "$shelf/implied" '{.metadata.uid}') written=$(get "$shelf/written" '{.metadata.uid}') owner=$(get "$shelf/owner" '{.metadata.uid}')
sed -i 's/width: 1/width: 2/' app/{implied,written,owner}.yaml
apply
is "$shelf/implied" '{.metadata.uid} {.spec.width}' "$implied 2"
is "$shelf/owner" '{.metadata.uid} {.spec.width}' "$owner 2"
[ "$(get "$shelf/written" '{.metadata.uid}')" != "$written" ] || fail "the hook with a policy has not run anew"
empty
