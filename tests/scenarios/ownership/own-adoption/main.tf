variable "ns" {}
variable "adopt" { default = true }
variable "password" { default = "rendered" }

resource "kubernetes_bundle" "app" {
  name      = var.ns
  namespace = var.ns
  paths     = ["app.yaml"]
  adopt     = var.adopt
  wait      = false
  content = <<-YAML
    {apiVersion: v1, kind: ConfigMap, metadata: {name: hidden}, data: {level: high}}
    ---
    apiVersion: v1
    kind: Secret
    metadata: {name: database, labels: {kustomize.toolkit.fluxcd.io/prune: disabled}}
    stringData: {password: ${var.password}}
  YAML
}
