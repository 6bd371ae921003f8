# The last key of a map in free-form Helm values is removed. The server holds an empty map, not a null, which to Helm means another thing.
must kubectl create namespace "$NS"
define
apply
export TF_VAR_limits='{}'
apply
is apps.emptied.example.com/shop '{.spec.values}' '{"limits":{}}'
empty
destroy
