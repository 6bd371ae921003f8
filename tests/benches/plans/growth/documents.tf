terraform {
  required_providers {
    kubernetes = {}
  }
}

output "documents" {
  value = length(provider::kubernetes::manifest_decode_multi(join("---\n", [
    for id in local.ids : "{apiVersion: v1, kind: ConfigMap, metadata: {name: ${var.edition}-${id}}}\n"
  ])))
}
