# Too much data, a field that the CRD prunes, and a manifest without a namespace.
must kubectl create namespace "$NS"
define
refused 'larger than 1 MiB' plan -var kibibytes=1025 -target=kubernetes_manifest.large
refused 'larger than 1 MiB' plan -var kibibytes=1025 -target=kubernetes_config_map_v1_data.large
shows 'goes to the namespace "default"' -target=kubernetes_manifest.large
refused 'sise' plan -target=kubernetes_manifest.pruned
! said 'feature gate' || fail "a feature gate is blamed"
