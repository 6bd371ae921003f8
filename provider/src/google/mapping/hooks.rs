//! The code behind each hook that the overrides name.

use generated::gke::Hook;

use super::site::Site;
use super::{cluster, endpoints, pool};

/// When a hook runs. Each stage is a method of [`super::Mapper`].
#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Unpack,
    Show,
    Pack,
    Create,
    Recall,
}

type Code = fn(&mut Site);

/// Returns the code that `hook` runs at `stage`, if it has any.
pub fn behaviour(hook: Hook, stage: Stage) -> Option<Code> {
    use Stage::{Create, Pack, Recall, Show, Unpack};
    let stages: &[(Stage, Code)] = match hook {
        Hook::ClientCertificate => &[(Show, cluster::show_client_certificate)],
        Hook::ClosedPort => &[(Show, pool::keep_closed_port)],
        Hook::DefaultPool => &[
            (Unpack, cluster::take_default_pools),
            (Show, cluster::keep_removed_pools),
            (Create, cluster::add_default_scopes),
        ],
        Hook::DefaultScopes => &[(Create, pool::add_default_scopes)],
        Hook::DiskDriver => &[(Create, cluster::start_with_disk_driver)],
        Hook::EffectiveLabels => &[(Show, cluster::show_effective_labels)],
        Hook::EffectiveTaints => &[(Show, pool::show_effective_taints)],
        Hook::InSeconds => &[(Pack, cluster::send_in_seconds)],
        Hook::InstanceGroups => &[(Show, pool::show_instance_groups)],
        Hook::LeastVersion => &[(Show, cluster::keep_from_state), (Create, cluster::start_at_least_version)],
        Hook::Membership => &[(Show, cluster::show_membership)],
        Hook::NetworkingMode => &[(Unpack, cluster::read_networking_mode), (Create, cluster::send_networking_mode)],
        Hook::NewPodRange => &[(Pack, pool::create_range_once)],
        Hook::NoChannel => &[(Show, cluster::name_no_channel)],
        Hook::NodeCount => &[(Show, pool::show_node_count), (Create, pool::start_at_node_count)],
        Hook::NodeVersion => &[(Show, cluster::keep_removed_pools_version), (Create, cluster::start_at_node_version)],
        Hook::OpenEnd => &[(Unpack, cluster::drop_derived_end)],
        Hook::OwnLabels | Hook::TerraformLabels => &[(Show, cluster::show_own_labels)],
        Hook::OwnTaints => &[(Show, pool::show_own_taints), (Recall, pool::recall_taints)],
        Hook::OwnZone => &[(Unpack, cluster::drop_own_zone), (Pack, cluster::add_own_zone)],
        Hook::PeeredRange => &[(Create, endpoints::repeat_private_nodes)],
        Hook::PrivateEndpoint => {
            &[(Unpack, endpoints::read_private_endpoint), (Pack, endpoints::send_private_endpoint)]
        }
        Hook::SecurityGroup => &[(Pack, cluster::switch_on_security_group)],
        Hook::UpgradeEnd => &[(Show, cluster::keep_from_state), (Create, cluster::leave_out)],
        Hook::UpgradeOption => &[(Unpack, cluster::keep_from_state), (Create, cluster::leave_out)],
        Hook::UpgradeStrategy => &[(Pack, pool::drop_other_strategy)],
    };
    stages.iter().find(|(own, _)| *own == stage).map(|(_, code)| *code)
}
