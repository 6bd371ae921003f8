kinds:
  apiregistration.v1.APIService: {data: none, wave: workloads, readiness: conditions, secret_fields: []}

resources:
  kubernetes_api_service_v1:
    identity_version: 0
    type: apiregistration.v1.APIService
    aliases: [kubernetes_api_service]
    typing: legacy
    fields:
      spec: {usage: required}

types:
  apiregistration.v1.APIServiceSpec:
    fields:
      caBundle: {format: base64_text, unset: shared, server_value: any, zero: unset}
      group: &named {untestable: "It must match the object's name, so it never changes by itself."}
      insecureSkipTLSVerify: {zero: omitted}
      version: *named

  apiregistration.v1.ServiceReference:
    fields:
      port: {unset: {server_default: 443}, zero: unset}
