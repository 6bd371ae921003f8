kinds:
  # It rewrites objects, so the webhooks that convert them must run.
  storagemigration.v1.StorageVersionMigration: {data: none, wave: custom_resources, readiness: conditions, secret_fields: []}

resources:
  kubernetes_storage_version_migration_v1:
    type: storagemigration.v1.StorageVersionMigration
    identity_version: 1
    fields:
      spec: {usage: required, change: replace}

conversions:
  storagemigration.v1alpha1.StorageVersionMigration:
    exclude: It requires the version of what is to be migrated, for which v1 has no field.
