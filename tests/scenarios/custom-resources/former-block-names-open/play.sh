# A state that has a block under its former name opens whole, even without a refresh.
must kubectl create namespace "$NS"
define
apply
sed -i 's/"match":/"matche":/; s/"schema_version": 1/"schema_version": 0/' terraform.tfstate
must grep -q matche terraform.tfstate
empty -refresh=false
empty
