mock_provider "kubernetes" {
  mock_resource "kubernetes_wait" {
    defaults = { status = { loadBalancer = { ingress = [{ ip = "192.0.2.1" }] } } }
  }
  mock_resource "kubernetes_service_v1" {
    defaults = { status = [{ load_balancer = [{ ingress = [{ ip = "192.0.2.2" }] }] }] }
  }
  mock_data "kubernetes_secret_v1" {
    defaults = { data = { a = "b" } }
  }
  mock_data "kubernetes_resource" {
    defaults = { object = { data = { c = "d" } } }
  }
}

run "plan" {
  command = plan
  assert {
    condition     = kubernetes_service_v1.x.spec[0].port[0].port == 80 && kubernetes_manifest.x.manifest.kind == "ConfigMap"
    error_message = "The configuration is not in the plan."
  }
}

run "apply" {
  assert {
    condition     = kubernetes_wait.x.status.loadBalancer.ingress[0].ip == "192.0.2.1"
    error_message = "The wait's status is not the mock's."
  }
  assert {
    condition     = kubernetes_service_v1.x.status[0].load_balancer[0].ingress[0].ip == "192.0.2.2"
    error_message = "The Service's status is not the mock's."
  }
  assert {
    condition     = data.kubernetes_secret_v1.x.data.a == "b" && data.kubernetes_resource.x.object.data.c == "d"
    error_message = "What was read is not the mock's."
  }
}
