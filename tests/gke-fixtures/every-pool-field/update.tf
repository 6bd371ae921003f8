# Only what cannot be removed in place is left.

resource "google_container_cluster" "host" {
  name                = "host"
  initial_node_count  = 1
  deletion_protection = false
}

resource "google_container_node_pool" "everything" {
  cluster            = google_container_cluster.host.name
  initial_node_count = 1
  location           = "us-central1-a"
  max_pods_per_node  = 1
  name               = "example"
  project            = "test-project"
  best_effort_provisioning {
    enabled             = true
    min_provision_nodes = 1
  }
  network_config {
    accelerator_network_profile = "example"
    create_pod_range            = true
    datapath_provider           = "LEGACY_DATAPATH"
    network                     = "example"
    pod_ipv4_cidr_block         = "10.4.0.0/14"
    pod_range                   = "example"
    subnetwork                  = "example"
    additional_node_network_configs {
      network    = "example"
      subnetwork = "example"
    }
    additional_pod_network_configs {
      max_pods_per_node   = 1
      network_attachment  = "example"
      secondary_pod_range = "example"
      subnetwork          = "example"
    }
    pod_cidr_overprovision_config {
      disabled = true
    }
  }
  node_config {
    boot_disk_kms_key           = "example"
    enable_confidential_storage = true
    flex_start                  = true
    gpudirect_strategy          = "RDMA"
    local_ssd_count             = 1
    local_ssd_encryption_mode   = "STANDARD_ENCRYPTION"
    max_run_duration            = "60s"
    metadata                    = { example = "example" }
    min_cpu_platform            = "example"
    node_group                  = "example"
    oauth_scopes                = ["cloud-platform"]
    preemptible                 = true
    service_account             = "example"
    spot                        = true
    storage_pools               = ["other"]
    advanced_machine_features {
      enable_nested_virtualization = true
      performance_monitoring_unit  = "ARCHITECTURAL"
      threads_per_core             = 1
    }
    ephemeral_storage_local_ssd_config {
      data_cache_count      = 1
      ephemeral_capacity_gb = 1
      local_ssd_count       = 1
    }
    local_nvme_ssd_block_config {
      local_ssd_count = 1
    }
    reservation_affinity {
      consume_reservation_type = "NO_RESERVATION"
      key                      = "example"
      values                   = ["example"]
    }
    sandbox_config {
      type = "GVISOR"
    }
    secondary_boot_disk_update_strategy {}
    secondary_boot_disks {
      disk_image = "example"
      mode       = "CONTAINER_IMAGE_CACHE"
    }
    shielded_instance_config {
      enable_integrity_monitoring = true
      enable_secure_boot          = true
    }
    sole_tenant_config {
      min_node_cpus = 1
      node_affinity {
        key      = "example"
        operator = "IN"
        values   = ["example"]
      }
    }
  }
  placement_policy {
    policy_name  = "example"
    tpu_topology = "example"
    type         = "COMPACT"
  }
  queued_provisioning {
    enabled = true
  }
}

resource "google_container_node_pool" "prefixed" {
  name_prefix = "pool-"
  cluster     = google_container_cluster.host.name
}

resource "google_container_cluster" "inline" {
  name                = "inline"
  deletion_protection = false
  node_pool {
    initial_node_count = 1
    max_pods_per_node  = 1
    name               = "example"
    best_effort_provisioning {
      enabled             = true
      min_provision_nodes = 1
    }
    network_config {
      accelerator_network_profile = "example"
      create_pod_range            = true
      datapath_provider           = "LEGACY_DATAPATH"
      network                     = "example"
      pod_ipv4_cidr_block         = "10.4.0.0/14"
      pod_range                   = "example"
      subnetwork                  = "example"
      additional_node_network_configs {
        network    = "example"
        subnetwork = "example"
      }
      additional_pod_network_configs {
        max_pods_per_node   = 1
        network_attachment  = "example"
        secondary_pod_range = "example"
        subnetwork          = "example"
      }
      pod_cidr_overprovision_config {
        disabled = true
      }
    }
    placement_policy {
      policy_name  = "example"
      tpu_topology = "example"
      type         = "COMPACT"
    }
    queued_provisioning {
      enabled = true
    }
  }
}

resource "google_container_node_pool" "by_percent" {
  name    = "by-percent"
  cluster = google_container_cluster.host.name
}

resource "google_container_node_pool" "dedicated" {
  name    = "dedicated"
  cluster = google_container_cluster.host.name
}

resource "google_container_node_pool" "ephemeral" {
  name    = "ephemeral"
  cluster = google_container_cluster.host.name
}

resource "google_container_node_pool" "ephemeral_by_percent" {
  name    = "ephemeral-by-percent"
  cluster = google_container_cluster.host.name
}
