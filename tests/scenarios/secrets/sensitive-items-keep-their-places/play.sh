# Items that others put before sensitive ones, or take away there, print nothing in a manifest or a list of strings.
must kubectl create namespace "$NS"
apply
for name in typed untyped; do
  must k patch deployment $name --type=json -p '[
    {"op":"add","path":"/spec/template/spec/containers/0/args/0","value":"--debug"},
    {"op":"remove","path":"/spec/template/spec/containers/0/env/0"},
    {"op":"add","path":"/spec/template/spec/containers/0","value":{"name":"sidecar","image":"registry.invalid/sidecar"}}]'
done
shows '2 to change'
! said hunter2 || fail "the plan prints the password"
apply
! said hunter2 || fail "the apply prints the password"
is deployments '{..args} {..env[*].name}' '["--key","hunter2"] ["--key","hunter2"] USER PASSWORD USER PASSWORD'
empty
