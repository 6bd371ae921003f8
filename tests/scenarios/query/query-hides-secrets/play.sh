# No Secret's value is in a generated file, not even in kubectl's copy, and adopting a Secret keeps its data.
must kubectl create namespace "$NS"
must k apply -f secrets.yaml
discover 2
for name in first second; do
  grep -qF -e "$name-value" -e "$(printf $name-value | base64)" found.tf && fail "$name's value is in the configuration"
  is secret/$name '{.data.passphrase}' "$(printf $name-value | base64)"
done
