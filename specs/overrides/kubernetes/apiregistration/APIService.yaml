resources:
  kubernetes_api_service_v1:
    type: apiregistration.v1.APIService
    aliases: [kubernetes_api_service]
    typing: legacy
    fields:
      spec: {usage: required}

types:
  apiregistration.v1.APIServiceSpec:
    fields:
      caBundle: {format: base64_text, unset: shared, zero: unset}
      insecureSkipTLSVerify: {zero: omitted}

  apiregistration.v1.ServiceReference:
    fields:
      port: {server_default: 443, zero: unset}
