# Neither the apply nor the destroy of a Secret's manifest prints its value, plain or encoded.
encoded=$(printf CANARY-one | base64)
apply
! said "CANARY-one|$encoded" || fail "the apply prints the value"
empty
is secret/app '{.data.password}' "$encoded"
destroy
! said "CANARY-one|$encoded" || fail "the destroy prints the value"
