resource "kubernetes_manifest" "definition" {
  manifest = jsondecode(file("definition.json"))
}
