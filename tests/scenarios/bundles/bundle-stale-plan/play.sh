# A saved plan writes and deletes only what it showed, even if the files have changed since.
apply
sed -i s/red/blue/ app/settings.yaml
shows blue -out=saved
sed -i s/blue/green/ app/settings.yaml
rm app/other.yaml
refused 'inconsistent final plan' apply saved
[ "$(get configmap/settings '{.data.colour}')" != green ] || fail "an unplanned value was written"
is configmap/other '{.data.colour}' red
apply
is configmap/settings '{.data.colour}' green
destroy
