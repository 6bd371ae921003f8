# Wherever one line changes, the plan is short. What the server would refuse is named, and keeps no destroy from running.
must kubectl create namespace "$NS"
must kubectl create configmap text --dry-run=client -o yaml --from-literal="lines=$(seq 99; echo old-line; seq 99)" >app/text.yaml
apply
for part in argument variable rule line; do
  sed -i "s/old-$part/new-$part/" app/*
  shows "old-$part.*new-$part"
  lines=$(sed -n '/# kubernetes_bundle/,/^Plan:/p' out.txt | wc -l)
  [ "$lines" -lt 35 ] || fail "a changed $part takes $lines lines"
  sed -i "s/new-$part/old-$part/" app/*
done
must k patch service report --type json -p '[{"op":"replace","path":"/spec/ports/0/port","value":81}]'
apply
is service/report '{.spec.ports[*].port}' 80
sed -i 's/ReadWriteOnce/ReadWriteMany/; s/old-rule/new-rule/' app/all.yaml
shows 'Warning: Cannot update PersistentVolumeClaim.*all.yaml, line 33.*will fail'
refused 'Error: Cannot update PersistentVolumeClaim' apply -auto-approve
is role/report '{.rules[1].resources[0]}' old-rule
destroy
gone service/report
