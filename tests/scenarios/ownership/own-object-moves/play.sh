# An object that changes hands in one plan could be deleted and made again, so that plan fails. In two applies it moves.
must kubectl create namespace "$NS"
apply
uid=$(get configmap/web '{.metadata.uid}')
export TF_VAR_adopt=true
refused 'could delete objects.*web.*first apply adopt = true' plan -var owners=new
refused 'could delete objects.*add a moved block' plan -var parts=renamed,new -var owners=renamed
refused 'could delete objects.*typed.*removed block' plan -var typed=0
apply -var owners=old,new
said 'have objects in common' || fail "the plan does not say that both have it"
apply -var owners=new
is configmap/web '{.metadata.uid} {.metadata.labels.bundle\.keelson/name}' "$uid new"
