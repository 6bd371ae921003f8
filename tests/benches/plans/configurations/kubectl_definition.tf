resource "kubectl_manifest" "definition" {
  server_side_apply = true
  yaml_body         = file("definition.json")
}
