variable "ns" { type = string }

resource "kubernetes_bundle" "x" {
  name      = "shop"
  namespace = var.ns
  content   = "{apiVersion: v1, kind: ConfigMap, metadata: {name: theirs, annotations: {argocd.argoproj.io/hook: PreSync}}}"
}
