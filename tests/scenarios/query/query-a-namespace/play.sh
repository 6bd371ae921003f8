# Two commands bring a namespace under Terraform, unchanged, with a configuration that holds only what a person wrote.
# A bundle's object and its inventory are left out.
must kubectl create namespace "$NS"
must k apply -f web.yaml
must k expose deployment web --port=80
must k create configmap settings --from-literal=colour=red
must k create configmap scratch
must k label configmap scratch tier=scratch
must terraform apply -auto-approve
discover 3
grep -q registry.invalid/web:1 found.tf || fail "the image is missing"
noise=$(grep -m1 -oE 'termination_message_path|scheduler_name|resource_version|last-applied|cluster_ips? +=  *[^n]' found.tf)
[ -z "$noise" ] || fail "the configuration has $noise"
destroy
