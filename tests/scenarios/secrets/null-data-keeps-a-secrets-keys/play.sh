# Null keeps the keys, and `{}` clears them.
must kubectl create namespace "$NS"
apply -var 'keys={0="a"}'
apply
is secrets '{.items[*].data}' '{"0":"YQ=="} {"0":"YQ=="}'
empty
apply -var 'keys={}'
is secrets '{.items[*].data}' ''
empty -var 'keys={}'
