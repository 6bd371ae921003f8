spellings:
  version: {label: version or its start, matching: start, wildcards: [latest, "-"]}
  link: {label: name or link, matching: end, root: /projects/}
  recurrence: {label: string, synonyms: {FREQ=DAILY: "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR,SA,SU"}}
  encryption: {label: string, synonyms: {ENCRYPTED: ALL_OBJECTS_ENCRYPTION_ENABLED}}
  scope:
    label: scope or alias
    prefix: https://www.googleapis.com/auth/
    added: [logging.write, monitoring, monitoring.write]
    # gcloud's aliases that are not simply the end of their scope.
    aliases:
      cloud-source-repos: source.full_control
      cloud-source-repos-ro: source.read_only
      compute-ro: compute.readonly
      compute-rw: compute
      logging-write: logging.write
      monitoring-read: monitoring.read
      monitoring-write: monitoring.write
      service-control: servicecontrol
      service-management: service.management.readonly
      sql: sqlservice
      sql-admin: sqlservice.admin
      storage-full: devstorage.full_control
      storage-ro: devstorage.read_only
      storage-rw: devstorage.read_write
      trace: trace.append
      userinfo-email: userinfo.email
