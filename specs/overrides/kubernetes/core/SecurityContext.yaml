types:
  core.v1.SecurityContext:
    fields:
      allowPrivilegeEscalation: {unset: {sends: true}}
      runAsGroup: {format: integer_string}
      runAsUser: {format: integer_string}

  core.v1.PodSecurityContext:
    fields:
      fsGroup: {format: integer_string}
      runAsGroup: {format: integer_string}
      runAsUser: {format: integer_string}
      seLinuxChangePolicy: {zero: unset}
      supplementalGroups: {collection: set}

  core.v1.AppArmorProfile:
    fields:
      localhostProfile: {zero: unset}

  core.v1.SeccompProfile:
    fields:
      localhostProfile: {zero: unset}
      type: {unset: {sends: Unconfined}}

  core.v1.WindowsSecurityContextOptions:
    fields:
      gmsaCredentialSpec: {zero: unset, despite: {secret: "It names a service account and its domain, and holds no password."}}
      gmsaCredentialSpecName: {zero: unset}
      runAsUserName: {name: run_as_username, zero: unset}
