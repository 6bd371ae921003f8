resources:
  kubernetes_pod_template_v1:
    type: core.v1.PodTemplate
    identity_version: 1
