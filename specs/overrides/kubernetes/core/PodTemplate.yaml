kinds:
  core.v1.PodTemplate:
    data: none
    wave: configuration
    readiness: conditions
    secret_fields: []
    pod_template: /template
    is_inert: true

resources:
  kubernetes_pod_template_v1:
    type: core.v1.PodTemplate
    identity_version: 1
