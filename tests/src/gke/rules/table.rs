//! The rules, each with its source and how sure that is.

use super::Effect::{Amends, Joins, Refuses};
use super::Evidence::{Documented, Inferred, Recorded, Reported};
use super::{Entry, outcomes, refusals};

/// Something that GKE does. A test can [waive](crate::gke::Store::waived) one that refuses or amends a write.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rule {
    /// An accelerator's count, type and partition size cannot be updated. Its driver and its sharing can.
    AcceleratorsAreFixed,
    /// An update with an empty list of accelerators leaves them as they are.
    EmptyAcceleratorsDoNothing,
    /// So does one with an empty list of a pool's storage pools or zones.
    EmptyListsDoNothing,
    /// A pool's update with nothing but nulls is refused. It takes an empty object to send "none".
    NullIsNoChange,
    /// A pool with GPUs gets a taint when it joins a pool without them.
    GpusAreTainted,
    /// An Autopilot cluster cannot be in one zone.
    AutopilotIsRegional,
    /// An Autopilot cluster cannot be created with kubelet settings in `nodePoolDefaults`.
    AutopilotHasNoKubeletDefaults,
    /// An update of an Autopilot cluster cannot have `autoprovisioningNodePoolDefaults`, even as they are.
    AutopilotRefusesPoolDefaults,
    /// An update of autoscaling that leaves those defaults out keeps them.
    AbsentPoolDefaultsStay,
    /// The CPU platform `automatic` in those defaults stands for none.
    AutomaticPlatformIsNone,
    /// A pool with gVisor has a label and a taint of GKE's.
    SandboxIsMarked,
    /// An update of its labels or taints leaves those two.
    SandboxMarksStay,
    /// A create cannot have their key.
    SandboxKeyIsRefusedInCreate,
    /// Nor can an update.
    SandboxKeyIsRefusedInUpdate,
    /// A maintenance window is of one kind.
    OneMaintenanceWindow,
    /// A blue-green upgrade has one policy, and its batches have one measure.
    OneRolloutPolicy,
    /// Swap has one profile, and its size has one measure.
    OneSwapProfile,
    /// Swap that is not enabled has no settings.
    SwapSettingsNeedSwap,
    /// A pool's autoscaling has limits for each zone or in total.
    OneKindOfNodeLimits,
    /// A cluster has alias IPs or routes.
    AliasesOrRoutes,
    /// A cluster that is in a fleet cannot move straight to another project's.
    FleetProjectIsFixed,
    /// Setting a pool's size sets its `initialNodeCount`.
    ResizeSetsInitialCount,
    /// On 1.35, a database that is asked to be `ENCRYPTED` is reported as `ALL_OBJECTS_ENCRYPTION_ENABLED`.
    EncryptionCoversAllObjects,
    /// An image and its project go in one update with the image type.
    ImageGoesWithItsType,
    /// The soak time of a rollback-safe upgrade goes in one update with the version.
    SoakGoesWithVersion,
    /// It does nothing in an update of its own.
    SoakAloneDoesNothing,
    /// It is between six hours and seven days.
    SoakIsBounded,
    /// An upgrade to another minor version that has a soak time emulates the one before.
    SoakEmulatesOldVersion,
    /// A `desiredEmulatedVersion` of the control plane's minor version ends the emulation.
    EmulatedVersionEndsSoak,
}

pub(super) const TABLE: &[Entry] = &[
    Entry {
        rule: Rule::AcceleratorsAreFixed,
        evidence: Reported,
        source: "magic-modules pull request 18493",
        effect: Refuses(refusals::changed_accelerators),
    },
    Entry {
        rule: Rule::EmptyAcceleratorsDoNothing,
        evidence: Reported,
        source: "magic-modules pull requests 18493 and 13656",
        effect: Amends(outcomes::keep_accelerators),
    },
    Entry {
        rule: Rule::EmptyListsDoNothing,
        evidence: Inferred,
        source: "proto3 cannot tell an empty list from none, as for accelerators in magic-modules pull request 18493",
        effect: Amends(outcomes::keep_other_lists),
    },
    Entry {
        rule: Rule::NullIsNoChange,
        evidence: Reported,
        source: "magic-modules pull request 11978",
        effect: Refuses(refusals::only_nulls),
    },
    Entry {
        rule: Rule::GpusAreTainted,
        evidence: Reported,
        source: "magic-modules pull request 12027, and terraform-provider-google issue 7928",
        effect: Amends(outcomes::taint_gpus),
    },
    Entry {
        rule: Rule::AutopilotIsRegional,
        evidence: Reported,
        source: "an error that hashicorp/google's resource_container_cluster_test.go expects",
        effect: Refuses(refusals::zonal_autopilot),
    },
    Entry {
        rule: Rule::AutopilotHasNoKubeletDefaults,
        evidence: Reported,
        source: "terraform-google-kubernetes-engine issue 2075",
        effect: Refuses(refusals::autopilot_kubelet_defaults),
    },
    Entry {
        rule: Rule::AutopilotRefusesPoolDefaults,
        evidence: Inferred,
        source: "terraform-provider-google issue 24688, which its pull request 25966 fixed by leaving them out",
        effect: Refuses(refusals::autopilot_pool_defaults),
    },
    Entry {
        rule: Rule::AbsentPoolDefaultsStay,
        evidence: Inferred,
        source: "since its pull request 25966, terraform-provider-google leaves them out unless they change",
        effect: Amends(outcomes::keep_pool_defaults),
    },
    Entry {
        rule: Rule::AutomaticPlatformIsNone,
        evidence: Recorded,
        source: "containercluster-autoscaling-bluegreenupgrade at 5116b180",
        effect: Amends(outcomes::clear_automatic_platform),
    },
    Entry {
        rule: Rule::SandboxIsMarked,
        evidence: Reported,
        source: "terraform-provider-google issue 6910, and hashicorp/terraform issue 22434",
        effect: Amends(outcomes::mark_new_sandboxes),
    },
    Entry {
        rule: Rule::SandboxMarksStay,
        evidence: Inferred,
        source: "GKE calls the taint its own in crossplane-contrib/provider-gcp issue 491",
        effect: Amends(outcomes::mark_updated_sandbox),
    },
    Entry {
        rule: Rule::SandboxKeyIsRefusedInCreate,
        evidence: Reported,
        source: "crossplane-contrib/provider-gcp pull request 187 for the label, and its issue 491 for the taint",
        effect: Refuses(refusals::sandbox_key_in_create),
    },
    // HashiCorp's guide to version 5 lets a configuration name the taint, which speaks a little against this.
    Entry {
        rule: Rule::SandboxKeyIsRefusedInUpdate,
        evidence: Inferred,
        source: "the refusals of a create in crossplane-contrib/provider-gcp pull request 187 and issue 491",
        effect: Refuses(refusals::sandbox_key_in_update),
    },
    Entry {
        rule: Rule::OneMaintenanceWindow,
        evidence: Documented,
        source: "a oneof in the protobuf definitions. The third kind is newer, and hashicorp/google takes one of three",
        effect: Refuses(refusals::two_windows),
    },
    Entry {
        rule: Rule::OneRolloutPolicy,
        evidence: Documented,
        source: "two oneofs in the protobuf definitions",
        effect: Refuses(refusals::two_rollout_policies),
    },
    Entry {
        rule: Rule::OneSwapProfile,
        evidence: Documented,
        source: "three oneofs in the protobuf definitions",
        effect: Refuses(refusals::two_swap_profiles),
    },
    Entry {
        rule: Rule::SwapSettingsNeedSwap,
        evidence: Recorded,
        source: "containernodepool-swap at 0a27147c",
        effect: Refuses(refusals::settings_without_swap),
    },
    Entry {
        rule: Rule::OneKindOfNodeLimits,
        evidence: Documented,
        source: "Discovery's NodePoolAutoscaling. containernodepool-advanced-machine-features at 675a7c5c has a zero",
        effect: Refuses(refusals::two_kinds_of_limits),
    },
    Entry {
        rule: Rule::AliasesOrRoutes,
        evidence: Documented,
        source: "Discovery's IPAllocationPolicy.useRoutes",
        effect: Refuses(refusals::aliases_and_routes),
    },
    Entry {
        rule: Rule::FleetProjectIsFixed,
        evidence: Documented,
        source: "Discovery's Fleet.project",
        effect: Refuses(refusals::changed_fleet),
    },
    Entry {
        rule: Rule::ResizeSetsInitialCount,
        evidence: Recorded,
        source: "containernodepool-subnetworkref at 460da517",
        effect: Amends(outcomes::set_initial_count),
    },
    Entry {
        rule: Rule::EncryptionCoversAllObjects,
        evidence: Recorded,
        source: "containercluster-databaseencryption-decrypted at 77cd53fe",
        effect: Amends(outcomes::encrypt_all_objects),
    },
    Entry {
        rule: Rule::ImageGoesWithItsType,
        evidence: Reported,
        source: "magic-modules pull request 18015",
        effect: Joins { field: "desiredImageType", others: &["desiredImage", "desiredImageProject"] },
    },
    Entry {
        rule: Rule::SoakGoesWithVersion,
        evidence: Reported,
        source: "magic-modules pull request 17765, and its TestAccContainerCluster_desiredEmulatedVersion",
        effect: Joins { field: "desiredMasterVersion", others: &["desiredRollbackSafeUpgrade"] },
    },
    Entry {
        rule: Rule::SoakAloneDoesNothing,
        evidence: Inferred,
        source: "gcloud and hashicorp/google have it only as part of an upgrade",
        effect: Amends(outcomes::ignore_lone_soak),
    },
    Entry {
        rule: Rule::SoakIsBounded,
        evidence: Documented,
        source: "the reference of `gcloud container clusters upgrade`",
        effect: Refuses(refusals::soak_out_of_bounds),
    },
    Entry {
        rule: Rule::SoakEmulatesOldVersion,
        evidence: Documented,
        source: "the reference of `gcloud container clusters upgrade`, and Discovery's Cluster.currentEmulatedVersion",
        effect: Amends(outcomes::start_emulation),
    },
    Entry {
        rule: Rule::EmulatedVersionEndsSoak,
        evidence: Reported,
        source: "magic-modules pull request 17765, and its TestAccContainerCluster_desiredEmulatedVersion",
        effect: Amends(outcomes::end_emulation),
    },
];
