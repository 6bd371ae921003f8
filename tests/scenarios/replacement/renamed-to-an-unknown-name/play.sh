# A manifest's name is known only after apply: first as another name, then as the same.
must kubectl create namespace "$NS"
apply
apply -var suffix=b
gone configmap/settings-a
apply -var suffix=b -var round=2
is configmap/settings-b '{.data.a}' b
# With the whole manifest unknown, the plan shows an update. The apply then deletes nothing, and the next plan knows.
step 2
refused 'inconsistent' apply -auto-approve -var suffix=c
is configmap/settings-b '{.data.a}' b
apply -var suffix=c
gone configmap/settings-b
is configmap/settings-c '{.data.a}' b
empty -var suffix=c
