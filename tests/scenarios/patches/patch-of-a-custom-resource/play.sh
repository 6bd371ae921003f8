# Items merge by the CRD's keys. What someone has changed since is not restored, and a tainted patch still restores.
shelf=shelves.patched.example.com/top
must kubectl create namespace "$NS"
define
must k apply -f shelf.yaml
before=$(get $shelf '{.spec}')
apply
is $shelf '{.spec.books}' '[{"pages":2,"title":"b"},{"pages":30,"title":"c"},{"title":"d"}]'
empty
shows 'replaced whole: spec.brackets' -var 'extra={brackets = ["left"]}'
refused 'widht' apply -auto-approve -var 'extra={widht = 1}'
must tf taint kubernetes_patch.x
apply
destroy
is $shelf '{.spec}' "$before"
apply
must k patch $shelf --type=merge -p '{"spec":{"width":5}}'
destroy
is $shelf '{.spec.width}/{.spec.books[*].title}' '5/a b c'
