variable "ns" {}
variable "place" {}
variable "name" { default = "app" }

resource "kubernetes_bundle" "app" {
  name      = "${var.ns}-${var.name}"
  namespace = "${var.ns}-${var.place}"
  paths     = ["app.yaml"]
  depends_on = [terraform_data.between]
  timeouts { create = "2s" }
  lifecycle { create_before_destroy = false }
}

# It fails between the delete and the create of a replacement.
resource "terraform_data" "between" {
  count = fileexists("stop") ? 1 : 0
  provisioner "local-exec" { command = "false" }
}
