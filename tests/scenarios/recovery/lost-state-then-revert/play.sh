# A run wrote to the objects and never saved its state. Once the configuration is reverted, what it wrote is drift.
must kubectl create namespace "$NS"
define
apply
cp terraform.tfstate before.tfstate
apply -var debug=on
cp before.tfstate terraform.tfstate
shows '2 to change'
apply
is configmap/settings '{.data}' '{"mode":"a"}'
is things.reverted.example.com/one '{.spec}' '{"mode":"a"}'
empty
