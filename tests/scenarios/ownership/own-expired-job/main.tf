variable "ns" {}
variable "release" { default = "1" }
variable "reveal" { default = false }
variable "name" { default = "app" }

resource "kubernetes_bundle" "app" {
  name           = var.name
  namespace      = var.ns
  reveal_content = var.reveal
  content        = <<-YAML
    apiVersion: batch/v1
    kind: Job
    metadata: {name: migrate}
    spec:
      completions: 0
      ttlSecondsAfterFinished: 1
      template: {spec: {restartPolicy: Never, containers: [{name: migrate, image: "canary:${var.release}"}]}}
  YAML
}
