# Only what cannot be removed in place is left, and what only an upgrade takes.

resource "google_container_cluster" "everything" {
  alpha_cluster_feature_gates = ["example"]
  dataplane_optimization_mode = "DISABLED"
  default_max_pods_per_node   = 1
  deletion_protection         = false
  description                 = "example"
  desired_emulated_version    = "1.33"
  enable_autopilot            = false
  enable_fqdn_network_policy  = true
  enable_kubernetes_alpha     = true
  enable_l4_ilb_subsetting    = true
  enable_tpu                  = true
  initial_node_count          = 1
  location                    = "us-central1-a"
  min_master_version          = "1.34"
  name                        = "example"
  network                     = "example"
  networking_mode             = "VPC_NATIVE"
  project                     = "test-project"
  subnetwork                  = "example"
  rollback_safe_upgrade {
    control_plane_soak_duration = "86400s"
  }
  confidential_nodes {
    confidential_instance_type = "SEV"
    enabled                    = true
  }
  enable_k8s_beta_apis {
    enabled_apis = ["example"]
  }
  ip_allocation_policy {
    cluster_ipv4_cidr_block       = "10.4.0.0/14"
    cluster_secondary_range_name  = "example"
    create_subnetwork             = true
    ipv6_access_type              = "INTERNAL"
    node_ipv4_cidr_block          = "10.4.0.0/14"
    services_ipv4_cidr_block      = "10.4.0.0/14"
    services_secondary_range_name = "example"
    subnetwork_name               = "example"
    tpu_ipv4_cidr_block           = "10.4.0.0/14"
    pod_cidr_overprovision_config {
      disabled = true
    }
  }
  master_auth {
    client_certificate_config {
      issue_client_certificate = true
    }
  }
  private_cluster_config {
    master_ipv4_cidr_block      = "172.16.0.0/28"
    private_endpoint_subnetwork = "example"
  }
  schedule_upgrade_config {
    enabled = true
  }
  user_managed_keys_config {
    aggregation_ca = "example"
    cluster_ca     = "example"
    etcd_api_ca    = "example"
    etcd_peer_ca   = "example"
  }
  addons_config {
    network_policy_config {
      disabled = true
    }
  }
}

resource "google_container_cluster" "routed" {
  name                = "routed"
  initial_node_count  = 1
  deletion_protection = false
}

resource "google_container_cluster" "recurring" {
  name                = "recurring"
  initial_node_count  = 1
  deletion_protection = false
}

resource "google_container_cluster" "by_percent" {
  name                = "by-percent"
  initial_node_count  = 1
  deletion_protection = false
}

resource "google_container_cluster" "autoscaled" {
  name                = "autoscaled"
  initial_node_count  = 1
  deletion_protection = false
}
