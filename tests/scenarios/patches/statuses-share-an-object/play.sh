# Two resources set parts of one status, under the same field manager.
must kubectl create namespace "$NS"
define
must k create -f - <<<'{apiVersion: statuses.example.com/v1, kind: Thing, metadata: {name: one}}'
apply
is things.statuses.example.com/one '{.status}' '{"a":"1","b":"1"}'
apply -var 'parts={a="2",b="1"}'
is things.statuses.example.com/one '{.status}' '{"a":"2","b":"1"}'
apply -var 'parts={b="1"}'
is things.statuses.example.com/one '{.status}' '{"b":"1"}'
empty -var 'parts={b="1"}'
