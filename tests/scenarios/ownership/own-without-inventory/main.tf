variable "ns" {}

resource "kubernetes_bundle" "app" {
  name      = "app"
  namespace = "${var.ns}-missing"
  paths     = ["app"]
  content   = <<-YAML
    apiVersion: batch/v1
    kind: Job
    metadata: {name: migrate, namespace: ${var.ns}}
    spec:
      completions: 0
      ttlSecondsAfterFinished: 1
      template: {spec: {restartPolicy: Never, containers: [{name: migrate, image: migrate}]}}
  YAML
}
