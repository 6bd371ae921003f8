resource "google_pubsub_topic" "each" {
  count  = var.objects
  name   = "${var.name}-${count.index}"
  labels = { team = "core" }
}
