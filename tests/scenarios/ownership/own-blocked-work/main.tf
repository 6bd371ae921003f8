variable "ns" {}
variable "port" { default = 80800 }

resource "kubernetes_bundle" "app" {
  name      = var.ns
  namespace = var.ns
  paths     = ["app.yaml"]
  wait      = false
  content   = <<-YAML
    {apiVersion: v1, kind: Namespace, metadata: {name: ${var.ns}}}
    ---
    {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {ports: [{port: ${var.port}}]}}
    ---
    {apiVersion: blocked.example.com/v2, kind: Gadget, metadata: {name: hidden}}
  YAML
}
