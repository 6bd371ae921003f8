//! The Kubernetes releases that tests run, and how their flags differ.

use crate::tools::{self, Package};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Release {
    V1_17,
    V1_25,
    /// That of the specs.
    Current,
}

/// So that fixtures can set every field of the spec.
const FEATURE_GATES: &[&str] = &[
    "ClusterTrustBundle",
    "ClusterTrustBundleProjection",
    "ContainerRestartRules",
    "ContainerStopSignals",
    "CoordinatedLeaderElection",
    "CrossNamespaceVolumeDataSource",
    "DRAConsumableCapacity",
    "DRADeviceBindingConditions",
    "DRADeviceTaints",
    "DRAExtendedResource",
    "DRAPartitionableDevices",
    "EnvFiles",
    "HPAConfigurableTolerance",
    "HostnameOverride",
    "ImageVolume",
    "MaxUnavailableStatefulSet",
    "MutableCSINodeAllocatableCount",
    "MutatingAdmissionPolicy",
    "PodCertificateRequest",
];

impl Release {
    pub(crate) fn package(self) -> Package {
        match self {
            Release::V1_17 => tools::KUBERNETES_1_17,
            Release::V1_25 => tools::KUBERNETES_1_25,
            Release::Current => tools::KUBERNETES_1_34,
        }
    }

    pub(crate) fn server_flags(self) -> String {
        match self {
            Release::V1_17 => "--insecure-port 0".to_owned(),
            Release::V1_25 => String::new(),
            Release::Current => format!(
                "--feature-gates {}=true --runtime-config admissionregistration.k8s.io/v1beta1=true,coordination.k8s.io/v1beta1=true",
                FEATURE_GATES.join("=true,")
            ),
        }
    }

    pub(crate) fn controller_flags(self) -> &'static str {
        if self == Release::V1_17 { "--port 0" } else { "" }
    }
}
