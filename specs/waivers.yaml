- reason: These hooks are now their kinds' `rules`, which typed resources run as before, and manifests and bundles too.
  changes:
    - kubernetes_config_map_v1 hooks = [binary_placeholders]
    - kubernetes_persistent_volume_claim_v1 hooks = [wait_for_claim]
    - kubernetes_secret_v1 hooks = [binary_placeholders, secret_data, text_placeholders, wait_for_service_account_token]
    - kubernetes_service_cidr_v1 hooks = []
    - kubernetes_service_v1 hooks = [wait_for_load_balancer]
    - kubernetes_stateful_set_v1 hooks = [delete_dependents_first, wait_for_stateful_set]
