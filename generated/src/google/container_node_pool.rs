// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `google_container_node_pool`
pub static BLOCK: Block = Block {
    description: "A node pool of a GKE cluster.",
    fields: &[
        Field {
            removal: Removal::Clear,
            ..Field::new(
                "autoscaling",
                Wire::Key("autoscaling"),
                Shape::Nested(
                    Nested::new(
                        &super::api_container::NODE_POOL_AUTOSCALING,
                        Nesting::One,
                    ),
                ),
                "Autoscaler configuration for this NodePool.",
            )
        },
        Field {
            zero: Zero::Omitted,
            change: Change::Refuse,
            removal: Removal::Keep,
            ..Field::new(
                "best_effort_provisioning",
                Wire::Key("bestEffortProvisioning"),
                Shape::Nested(
                    Nested::new(
                        &super::api_container::BEST_EFFORT_PROVISIONING,
                        Nesting::One,
                    ),
                ),
                "Enable best effort provisioning for nodes",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Unset,
            change: Change::Replace,
            ..Field::new(
                "cluster",
                Wire::Local,
                Shape::Scalar(Scalar::Spelt(&super::LINK)),
                "The cluster's name or id.",
            )
        },
        Field {
            usage: Usage::Output,
            ..Field::new(
                "conditions",
                Wire::Key("conditions"),
                Shape::Nested(
                    Nested::new(&super::api_container::STATUS_CONDITION, Nesting::List),
                ),
                "Which conditions caused the current node pool state.",
            )
        },
        Field {
            unset: Unset::Computed,
            zero: Zero::Unset,
            rules: &[
                Rule::Pattern {
                    regex: "^(DELETE|PREVENT|ABANDON)$",
                    expects: "DELETE, PREVENT or ABANDON",
                },
            ],
            ..Field::new(
                "deletion_policy",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "What a destroy does: `DELETE`, `PREVENT` or `ABANDON`.",
            )
        },
        Field {
            unset: Unset::Assigned,
            ..Field::new(
                "id",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "The id of what it stands for.",
            )
        },
        Field::new(
            "ignore_node_count_changes",
            Wire::Local,
            Shape::Scalar(Scalar::Bool),
            "Do not ask Compute Engine for the pool's size. `node_count` then shows no drift, and `managed_instance_group_urls` is empty.",
        ),
        Field {
            unset: Unset::Assigned,
            zero: Zero::Omitted,
            change: Change::Replace,
            removal: Removal::Keep,
            ungenerated: true,
            input_only: true,
            rules: &[
                Rule::Range {
                    min: 0,
                    max: i64::MAX,
                },
            ],
            ..Field::new(
                "initial_node_count",
                Wire::Key("initialNodeCount"),
                Shape::Scalar(Scalar::Integer),
                "The initial node count for the pool.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "instance_group_urls",
                Wire::Key("instanceGroupUrls"),
                Shape::List(Scalar::String),
                "The resource URLs of the [managed instance groups](https://cloud.google.com/compute/docs/instance-groups/creating-groups-of-managed-instances) associated with this node pool.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "kubelet_cert_info",
                Wire::Key("kubeletCertInfo"),
                Shape::Nested(
                    Nested::new(&super::api_container::KUBELET_CERT_INFO, Nesting::One),
                ),
                "Contains expiry information about the kubelet certificate.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            change: Change::Replace,
            ..Field::new(
                "location",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "The cluster's zone or region.",
            )
        },
        Field {
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "maintenance_policy",
                Wire::Key("maintenancePolicy"),
                Shape::Nested(
                    Nested::new(
                        &super::api_container::NODE_POOL_MAINTENANCE_POLICY,
                        Nesting::OneUnbounded,
                    ),
                ),
                "Specifies the maintenance policy for the node pool.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "managed_instance_group_urls",
                Wire::Key("managed_instance_group_urls"),
                Shape::List(Scalar::String),
                "The instance groups that its instance group managers manage.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::Keep,
            ..Field::new(
                "management",
                Wire::Key("management"),
                Shape::Nested(
                    Nested::new(&super::api_container::NODE_MANAGEMENT, Nesting::One),
                ),
                "NodeManagement configuration for this NodePool.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Omitted,
            change: Change::Replace,
            removal: Removal::Keep,
            within: &["maxPodsConstraint"],
            ..Field::new(
                "max_pods_per_node",
                Wire::Key("maxPodsPerNode"),
                Shape::Scalar(Scalar::Int64),
                "Constraint enforced on the max num of pods per node.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            change: Change::Replace,
            removal: Removal::Keep,
            rules: &[
                Rule::Pattern {
                    regex: "^[a-z]([-a-z0-9]{0,38}[a-z0-9])?$",
                    expects: "up to 40 lower-case letters, digits and hyphens, from a letter to a letter or digit",
                },
                Rule::ConflictsWith("name_prefix"),
            ],
            ..Field::new(
                "name",
                Wire::Key("name"),
                Shape::Scalar(Scalar::String),
                "The name of the node pool.",
            )
        },
        Field {
            zero: Zero::Unset,
            change: Change::ReplaceOnceSet,
            removal: Removal::Keep,
            rules: &[
                Rule::Pattern {
                    regex: "^[a-z][-a-z0-9]{0,35}$",
                    expects: "up to 36 lower-case letters, digits and hyphens, starting with a letter",
                },
            ],
            ..Field::new(
                "name_prefix",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "The start of a name that is made up for it.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "network_config",
                Wire::Key("networkConfig"),
                Shape::Nested(
                    Nested::new(&super::api_container::NODE_NETWORK_CONFIG, Nesting::One),
                ),
                "Networking configuration for this NodePool.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::ClearConfigured,
            ..Field::new(
                "node_config",
                Wire::Key("config"),
                Shape::Nested(
                    Nested::new(&super::api_container::NODE_CONFIG, Nesting::One),
                ),
                "The node configuration of the pool.",
            )
        },
        Field {
            unset: Unset::Assigned,
            removal: Removal::Keep,
            rules: &[
                Rule::Range {
                    min: 0,
                    max: i64::MAX,
                },
            ],
            ..Field::new(
                "node_count",
                Wire::Key("node_count"),
                Shape::Scalar(Scalar::Integer),
                "The number of nodes in each zone.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::Keep,
            ..Field::new(
                "node_drain_config",
                Wire::Key("nodeDrainConfig"),
                Shape::Nested(
                    Nested::new(
                        &super::api_container::NODE_DRAIN_CONFIG,
                        Nesting::OneUnbounded,
                    ),
                ),
                "Specifies the node drain configuration for this node pool.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            removal: Removal::Keep,
            ..Field::new(
                "node_locations",
                Wire::Key("locations"),
                Shape::Set(Scalar::String),
                "The list of Google Compute Engine [zones](https://cloud.google.com/compute/docs/zones#available) in which the NodePool's nodes should be located.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "operation",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "The create that was still running when Terraform stopped.",
            )
        },
        Field {
            zero: Zero::Omitted,
            change: Change::ReplaceMembers,
            removal: Removal::Clear,
            ..Field::new(
                "placement_policy",
                Wire::Key("placementPolicy"),
                Shape::Nested(
                    Nested::new(&super::api_container::PLACEMENT_POLICY, Nesting::One),
                ),
                "Specifies the node placement policy.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "pod_ipv4_cidr_size",
                Wire::Key("podIpv4CidrSize"),
                Shape::Scalar(Scalar::Integer),
                "The pod CIDR block size per node in this node pool.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            change: Change::Replace,
            ..Field::new(
                "project",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "The project.",
            )
        },
        Field {
            zero: Zero::Omitted,
            change: Change::Refuse,
            removal: Removal::Clear,
            ..Field::new(
                "queued_provisioning",
                Wire::Key("queuedProvisioning"),
                Shape::Nested(
                    Nested::new(&super::api_container::QUEUED_PROVISIONING, Nesting::One),
                ),
                "Specifies the configuration of queued provisioning.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "self_link",
                Wire::Key("selfLink"),
                Shape::Scalar(Scalar::String),
                "Server-defined URL for the resource.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Unset,
            rules: &[
                Rule::OneOf(
                    &[
                        "STATUS_UNSPECIFIED",
                        "PROVISIONING",
                        "RUNNING",
                        "RUNNING_WITH_ERROR",
                        "RECONCILING",
                        "STOPPING",
                        "ERROR",
                    ],
                ),
            ],
            ..Field::new(
                "status",
                Wire::Key("status"),
                Shape::Scalar(Scalar::String),
                "The status of the nodes in this pool instance.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "status_message",
                Wire::Key("statusMessage"),
                Shape::Scalar(Scalar::String),
                "Deprecated.",
            )
        },
        Field::new(
            "timeouts",
            Wire::Local,
            Shape::Nested(Nested::new(&TIMEOUTS, Nesting::Single)),
            "Limits on waiting.",
        ),
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "update_info",
                Wire::Key("updateInfo"),
                Shape::Nested(
                    Nested::new(&super::api_container::UPDATE_INFO, Nesting::One),
                ),
                "Update info contains relevant information during a node pool update.",
            )
        },
        Field {
            unset: Unset::Standing,
            zero: Zero::Omitted,
            removal: Removal::Keep,
            ..Field::new(
                "upgrade_settings",
                Wire::Key("upgradeSettings"),
                Shape::Nested(
                    Nested::new(&super::api_container::UPGRADE_SETTINGS, Nesting::One),
                ),
                "Upgrade settings control disruption and speed of the upgrade.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            removal: Removal::Keep,
            disruptive: true,
            ungenerated: true,
            ..Field::new(
                "version",
                Wire::Key("version"),
                Shape::Scalar(Scalar::Spelt(&super::VERSION)),
                "The version of Kubernetes running on this NodePool's nodes.",
            )
        },
    ],
};
/// `google_container_node_pool.timeouts`
pub static TIMEOUTS: Block = Block {
    description: "Limits on waiting.",
    fields: &[
        Field {
            zero: Zero::Unset,
            default: Some(Literal::String("2h")),
            ..Field::new(
                "create",
                Wire::Local,
                Shape::Scalar(Scalar::Duration),
                "How long to wait on create.",
            )
        },
        Field {
            zero: Zero::Unset,
            default: Some(Literal::String("2h")),
            ..Field::new(
                "update",
                Wire::Local,
                Shape::Scalar(Scalar::Duration),
                "How long to wait on update.",
            )
        },
        Field {
            zero: Zero::Unset,
            default: Some(Literal::String("2h")),
            ..Field::new(
                "delete",
                Wire::Local,
                Shape::Scalar(Scalar::Duration),
                "How long to wait on delete.",
            )
        },
    ],
};
pub static SPECIAL: super::Special<super::Handler> = super::Special {
    names: &["google_container_node_pool"],
    schema: Resource {
        block: &BLOCK,
        schema_version: 1,
        typing: Typing::Legacy,
        former_names: &[],
    },
    handler: super::Handler::NodePool,
};
