kinds:
  networking.v1.Ingress: {data: none, wave: workloads, readiness: conditions, secret_fields: []}

resources:
  kubernetes_ingress_v1:
    type: networking.v1.Ingress
    typing: legacy
    identity_version: 1
    timeouts: {create: 20m, delete: 20m}
    fields:
      spec: {usage: required}
    attributes: &attributes
      wait_for_load_balancer:
        description: On create, wait until the Ingress has an address.
        format: bool
        hook: wait_for_ingress
  kubernetes_ingress:
    identity_version: 0
    type: networking.v1beta1.Ingress
    typing: legacy
    schema_version: 1
    fields:
      spec: {usage: required}
    attributes: *attributes

data_sources:
  kubernetes_ingress_v1:
    type: networking.v1.Ingress
  kubernetes_ingress:
    type: networking.v1beta1.Ingress

types:
  networking.v1.IngressSpec:
    fields:
      ingressClassName: {unset: computed}
      tls: {name: tls}

  networking.v1.HTTPIngressPath:
    fields: &path
      backend: {usage: optional}
      pathType: {unset: {sends: ImplementationSpecific}}

  networking.v1.ServiceBackendPort:
    fields:
      number: {zero: omitted}

  networking.v1beta1.IngressSpec:
    fields:
      ingressClassName: {unset: computed}
      tls: {name: tls}

  networking.v1beta1.HTTPIngressPath:
    fields: *path

conversions:
  networking.v1beta1.Ingress: &beta
    moves:
      - {at: [/spec], new: /defaultBackend, old: /backend}
      - {at: &backends [/spec/backend, /spec/rules/*/http/paths/*/backend], new: /service/name, old: /serviceName}
      - {at: *backends, new: /service/port/number, old: /servicePort, holds: number}
      - {at: *backends, new: /service/port/name, old: /servicePort, holds: text}
  extensions.v1beta1.Ingress: *beta
