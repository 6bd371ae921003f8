# kubectl adds an item to a list that an apply would overwrite. The plan shows it before any apply removes it.
define
apply
must k patch routes.list.example.com shop --type=json -p '[{"op":"add","path":"/spec/backends/-","value":{"host":"canary"}}]'
shows canary -var timeout=20
shows canary
destroy
