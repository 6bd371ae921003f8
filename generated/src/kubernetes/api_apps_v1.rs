// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `apps.v1.DaemonSetCondition`
pub static DAEMON_SET_CONDITION: Block = Block {
    description: "DaemonSetCondition describes the state of a DaemonSet at a certain point.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "last_transition_time",
                Wire::Key("lastTransitionTime"),
                Shape::Scalar(Scalar::String),
                "Last time the condition transitioned from one status to another.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "message",
                Wire::Key("message"),
                Shape::Scalar(Scalar::String),
                "A human readable message indicating details about the transition.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "reason",
                Wire::Key("reason"),
                Shape::Scalar(Scalar::String),
                "The reason for the condition's last transition.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "status",
                Wire::Key("status"),
                Shape::Scalar(Scalar::String),
                "Status of the condition, one of True, False, Unknown.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "type",
                Wire::Key("type"),
                Shape::Scalar(Scalar::String),
                "Type of DaemonSet condition.",
            )
        },
    ],
};
/// `apps.v1.DaemonSetSpec`
pub static DAEMON_SET_SPEC: Block = Block {
    description: "DaemonSetSpec is the specification of a daemon set.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "min_ready_seconds",
                Wire::Key("minReadySeconds"),
                Shape::Scalar(Scalar::Integer),
                "The minimum number of seconds for which a newly created DaemonSet pod should be ready without any of its container crashing, for it to be considered available.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            default: Some(Literal::Int(10)),
            ..Field::new(
                "revision_history_limit",
                Wire::Key("revisionHistoryLimit"),
                Shape::Scalar(Scalar::Integer),
                "The number of old history to retain to allow rollback.",
            )
        },
        Field {
            change: Change::Replace,
            atomic: true,
            ..Field::new(
                "selector",
                Wire::Key("selector"),
                Shape::Nested(
                    Nested::new(&super::api_meta_v1::LABEL_SELECTOR, Nesting::One),
                ),
                "A label query over pods that are managed by the daemon set.",
            )
        },
        Field {
            unset: Unset::Computed,
            ..Field::new(
                "strategy",
                Wire::Key("updateStrategy"),
                Shape::Nested(Nested {
                    retain_keys: true,
                    ..Nested::new(&DAEMON_SET_UPDATE_STRATEGY, Nesting::One)
                }),
                "An update strategy to replace existing DaemonSet pods with new pods.",
            )
        },
        Field {
            usage: Usage::Required,
            unset: Unset::Implied,
            ..Field::new(
                "template",
                Wire::Key("template"),
                Shape::Nested(
                    Nested::new(&super::api_core_v1::POD_TEMPLATE_SPEC, Nesting::One),
                ),
                "An object that describes the pod that will be created.",
            )
        },
    ],
};
/// `apps.v1.DaemonSetStatus`
pub static DAEMON_SET_STATUS: Block = Block {
    description: "DaemonSetStatus represents the current status of a daemon set.",
    fields: &[
        Field::new(
            "collision_count",
            Wire::Key("collisionCount"),
            Shape::Scalar(Scalar::Integer),
            "Count of hash collisions for the DaemonSet.",
        ),
        Field::new(
            "condition",
            Wire::Key("conditions"),
            Shape::Nested(Nested {
                keys: &["type"],
                ..Nested::new(&DAEMON_SET_CONDITION, Nesting::List)
            }),
            "Represents the latest available observations of a DaemonSet's current state.",
        ),
        Field {
            usage: Usage::Required,
            ..Field::new(
                "current_number_scheduled",
                Wire::Key("currentNumberScheduled"),
                Shape::Scalar(Scalar::Integer),
                "The number of nodes that are running at least 1 daemon pod and are supposed to run the daemon pod.",
            )
        },
        Field {
            usage: Usage::Required,
            ..Field::new(
                "desired_number_scheduled",
                Wire::Key("desiredNumberScheduled"),
                Shape::Scalar(Scalar::Integer),
                "The total number of nodes that should be running the daemon pod (including nodes correctly running the daemon pod).",
            )
        },
        Field::new(
            "number_available",
            Wire::Key("numberAvailable"),
            Shape::Scalar(Scalar::Integer),
            "The number of nodes that should be running the daemon pod and have one or more of the daemon pod running and available (ready for at least spec.minReadySeconds)",
        ),
        Field {
            usage: Usage::Required,
            ..Field::new(
                "number_misscheduled",
                Wire::Key("numberMisscheduled"),
                Shape::Scalar(Scalar::Integer),
                "The number of nodes that are running the daemon pod, but are not supposed to run the daemon pod.",
            )
        },
        Field {
            usage: Usage::Required,
            ..Field::new(
                "number_ready",
                Wire::Key("numberReady"),
                Shape::Scalar(Scalar::Integer),
                "numberReady is the number of nodes that should be running the daemon pod and have one or more of the daemon pod running with a Ready Condition.",
            )
        },
        Field::new(
            "number_unavailable",
            Wire::Key("numberUnavailable"),
            Shape::Scalar(Scalar::Integer),
            "The number of nodes that should be running the daemon pod and have none of the daemon pod running and available (ready for at least spec.minReadySeconds)",
        ),
        Field::new(
            "observed_generation",
            Wire::Key("observedGeneration"),
            Shape::Scalar(Scalar::Integer),
            "The most recent generation observed by the daemon set controller.",
        ),
        Field::new(
            "updated_number_scheduled",
            Wire::Key("updatedNumberScheduled"),
            Shape::Scalar(Scalar::Integer),
            "The total number of nodes that are running updated daemon pod",
        ),
    ],
};
/// `apps.v1.DaemonSetUpdateStrategy`
pub static DAEMON_SET_UPDATE_STRATEGY: Block = Block {
    description: "DaemonSetUpdateStrategy is a struct used to control the update strategy for a DaemonSet.",
    fields: &[
        Field {
            unset: Unset::Computed,
            ..Field::new(
                "rolling_update",
                Wire::Key("rollingUpdate"),
                Shape::Nested(Nested::new(&ROLLING_UPDATE_DAEMON_SET, Nesting::One)),
                "Rolling update config params.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("RollingUpdate")),
            rules: &[Rule::KnownValues(&["OnDelete", "RollingUpdate"])],
            ..Field::new(
                "type",
                Wire::Key("type"),
                Shape::Scalar(Scalar::String),
                "Type of daemon set update.",
            )
        },
    ],
};
/// `apps.v1.DeploymentCondition`
pub static DEPLOYMENT_CONDITION: Block = Block {
    description: "DeploymentCondition describes the state of a deployment at a certain point.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "last_transition_time",
                Wire::Key("lastTransitionTime"),
                Shape::Scalar(Scalar::String),
                "Last time the condition transitioned from one status to another.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "last_update_time",
                Wire::Key("lastUpdateTime"),
                Shape::Scalar(Scalar::String),
                "The last time this condition was updated.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "message",
                Wire::Key("message"),
                Shape::Scalar(Scalar::String),
                "A human readable message indicating details about the transition.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "reason",
                Wire::Key("reason"),
                Shape::Scalar(Scalar::String),
                "The reason for the condition's last transition.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "status",
                Wire::Key("status"),
                Shape::Scalar(Scalar::String),
                "Status of the condition, one of True, False, Unknown.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "type",
                Wire::Key("type"),
                Shape::Scalar(Scalar::String),
                "Type of deployment condition.",
            )
        },
    ],
};
/// `apps.v1.DeploymentSpec`
pub static DEPLOYMENT_SPEC: Block = Block {
    description: "DeploymentSpec is the specification of the desired behavior of the Deployment.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "min_ready_seconds",
                Wire::Key("minReadySeconds"),
                Shape::Scalar(Scalar::Integer),
                "Minimum number of seconds for which a newly created pod should be ready without any of its container crashing, for it to be considered available.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "paused",
                Wire::Key("paused"),
                Shape::Scalar(Scalar::Bool),
                "Indicates that the deployment is paused.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            default: Some(Literal::Int(600)),
            ..Field::new(
                "progress_deadline_seconds",
                Wire::Key("progressDeadlineSeconds"),
                Shape::Scalar(Scalar::Integer),
                "The maximum time in seconds for a deployment to make progress before it is considered to be failed.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            server_value: Some(ServerValue::Never),
            rules: &[
                Rule::Range {
                    min: 0,
                    max: i64::MAX,
                },
            ],
            ..Field::new(
                "replicas",
                Wire::Key("replicas"),
                Shape::Scalar(Scalar::IntegerString),
                "Number of desired pods.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            default: Some(Literal::Int(10)),
            ..Field::new(
                "revision_history_limit",
                Wire::Key("revisionHistoryLimit"),
                Shape::Scalar(Scalar::Integer),
                "The number of old ReplicaSets to retain to allow rollback.",
            )
        },
        Field {
            change: Change::Replace,
            atomic: true,
            ..Field::new(
                "selector",
                Wire::Key("selector"),
                Shape::Nested(
                    Nested::new(&super::api_meta_v1::LABEL_SELECTOR, Nesting::One),
                ),
                "Label selector for pods.",
            )
        },
        Field {
            unset: Unset::Computed,
            ..Field::new(
                "strategy",
                Wire::Key("strategy"),
                Shape::Nested(Nested {
                    retain_keys: true,
                    ..Nested::new(&DEPLOYMENT_STRATEGY, Nesting::One)
                }),
                "The deployment strategy to use to replace existing pods with new ones.",
            )
        },
        Field {
            usage: Usage::Required,
            unset: Unset::Implied,
            ..Field::new(
                "template",
                Wire::Key("template"),
                Shape::Nested(
                    Nested::new(&super::api_core_v1::POD_TEMPLATE_SPEC, Nesting::One),
                ),
                "Template describes the pods that will be created.",
            )
        },
    ],
};
/// `apps.v1.DeploymentStatus`
pub static DEPLOYMENT_STATUS: Block = Block {
    description: "DeploymentStatus is the most recently observed status of the Deployment.",
    fields: &[
        Field::new(
            "available_replicas",
            Wire::Key("availableReplicas"),
            Shape::Scalar(Scalar::Integer),
            "Total number of available non-terminating pods (ready for at least minReadySeconds) targeted by this deployment.",
        ),
        Field::new(
            "collision_count",
            Wire::Key("collisionCount"),
            Shape::Scalar(Scalar::Integer),
            "Count of hash collisions for the Deployment.",
        ),
        Field::new(
            "condition",
            Wire::Key("conditions"),
            Shape::Nested(Nested {
                keys: &["type"],
                ..Nested::new(&DEPLOYMENT_CONDITION, Nesting::List)
            }),
            "Represents the latest available observations of a deployment's current state.",
        ),
        Field::new(
            "observed_generation",
            Wire::Key("observedGeneration"),
            Shape::Scalar(Scalar::Integer),
            "The generation observed by the deployment controller.",
        ),
        Field::new(
            "ready_replicas",
            Wire::Key("readyReplicas"),
            Shape::Scalar(Scalar::Integer),
            "Total number of non-terminating pods targeted by this Deployment with a Ready Condition.",
        ),
        Field::new(
            "replicas",
            Wire::Key("replicas"),
            Shape::Scalar(Scalar::Integer),
            "Total number of non-terminating pods targeted by this deployment (their labels match the selector).",
        ),
        Field {
            since: 33,
            ..Field::new(
                "terminating_replicas",
                Wire::Key("terminatingReplicas"),
                Shape::Scalar(Scalar::Integer),
                "Total number of terminating pods targeted by this deployment.",
            )
        },
        Field::new(
            "unavailable_replicas",
            Wire::Key("unavailableReplicas"),
            Shape::Scalar(Scalar::Integer),
            "Total number of unavailable pods targeted by this deployment.",
        ),
        Field::new(
            "updated_replicas",
            Wire::Key("updatedReplicas"),
            Shape::Scalar(Scalar::Integer),
            "Total number of non-terminating pods targeted by this deployment that have the desired template spec.",
        ),
    ],
};
/// `apps.v1.DeploymentStrategy`
pub static DEPLOYMENT_STRATEGY: Block = Block {
    description: "DeploymentStrategy describes how to replace existing pods with new ones.",
    fields: &[
        Field {
            unset: Unset::Computed,
            ..Field::new(
                "rolling_update",
                Wire::Key("rollingUpdate"),
                Shape::Nested(Nested::new(&ROLLING_UPDATE_DEPLOYMENT, Nesting::One)),
                "Rolling update config params.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("RollingUpdate")),
            rules: &[Rule::KnownValues(&["Recreate", "RollingUpdate"])],
            ..Field::new(
                "type",
                Wire::Key("type"),
                Shape::Scalar(Scalar::String),
                "Type of deployment.",
            )
        },
    ],
};
/// `apps.v1.ReplicaSetCondition`
pub static REPLICA_SET_CONDITION: Block = Block {
    description: "ReplicaSetCondition describes the state of a replica set at a certain point.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "last_transition_time",
                Wire::Key("lastTransitionTime"),
                Shape::Scalar(Scalar::String),
                "The last time the condition transitioned from one status to another.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "message",
                Wire::Key("message"),
                Shape::Scalar(Scalar::String),
                "A human readable message indicating details about the transition.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "reason",
                Wire::Key("reason"),
                Shape::Scalar(Scalar::String),
                "The reason for the condition's last transition.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "status",
                Wire::Key("status"),
                Shape::Scalar(Scalar::String),
                "Status of the condition, one of True, False, Unknown.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "type",
                Wire::Key("type"),
                Shape::Scalar(Scalar::String),
                "Type of replica set condition.",
            )
        },
    ],
};
/// `apps.v1.ReplicaSetSpec`
pub static REPLICA_SET_SPEC: Block = Block {
    description: "ReplicaSetSpec is the specification of a ReplicaSet.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "min_ready_seconds",
                Wire::Key("minReadySeconds"),
                Shape::Scalar(Scalar::Integer),
                "Minimum number of seconds for which a newly created pod should be ready without any of its container crashing, for it to be considered available.",
            )
        },
        Field {
            unset: Unset::Assigned,
            server_value: Some(ServerValue::Never),
            ..Field::new(
                "replicas",
                Wire::Key("replicas"),
                Shape::Scalar(Scalar::Integer),
                "Replicas is the number of desired pods.",
            )
        },
        Field {
            usage: Usage::Required,
            change: Change::Replace,
            atomic: true,
            ..Field::new(
                "selector",
                Wire::Key("selector"),
                Shape::Nested(
                    Nested::new(&super::api_meta_v1::LABEL_SELECTOR, Nesting::One),
                ),
                "Selector is a label query over pods that should match the replica count.",
            )
        },
        Field {
            unset: Unset::Implied,
            ..Field::new(
                "template",
                Wire::Key("template"),
                Shape::Nested(
                    Nested::new(&super::api_core_v1::POD_TEMPLATE_SPEC, Nesting::One),
                ),
                "Template is the object that describes the pod that will be created if insufficient replicas are detected.",
            )
        },
    ],
};
/// `apps.v1.ReplicaSetStatus`
pub static REPLICA_SET_STATUS: Block = Block {
    description: "ReplicaSetStatus represents the current status of a ReplicaSet.",
    fields: &[
        Field::new(
            "available_replicas",
            Wire::Key("availableReplicas"),
            Shape::Scalar(Scalar::Integer),
            "The number of available non-terminating pods (ready for at least minReadySeconds) for this replica set.",
        ),
        Field::new(
            "condition",
            Wire::Key("conditions"),
            Shape::Nested(Nested {
                keys: &["type"],
                ..Nested::new(&REPLICA_SET_CONDITION, Nesting::List)
            }),
            "Represents the latest available observations of a replica set's current state.",
        ),
        Field::new(
            "fully_labeled_replicas",
            Wire::Key("fullyLabeledReplicas"),
            Shape::Scalar(Scalar::Integer),
            "The number of non-terminating pods that have labels matching the labels of the pod template of the replicaset.",
        ),
        Field::new(
            "observed_generation",
            Wire::Key("observedGeneration"),
            Shape::Scalar(Scalar::Integer),
            "ObservedGeneration reflects the generation of the most recently observed ReplicaSet.",
        ),
        Field::new(
            "ready_replicas",
            Wire::Key("readyReplicas"),
            Shape::Scalar(Scalar::Integer),
            "The number of non-terminating pods targeted by this ReplicaSet with a Ready Condition.",
        ),
        Field {
            usage: Usage::Required,
            ..Field::new(
                "replicas",
                Wire::Key("replicas"),
                Shape::Scalar(Scalar::Integer),
                "Replicas is the most recently observed number of non-terminating pods.",
            )
        },
        Field {
            since: 33,
            ..Field::new(
                "terminating_replicas",
                Wire::Key("terminatingReplicas"),
                Shape::Scalar(Scalar::Integer),
                "The number of terminating pods for this replica set.",
            )
        },
    ],
};
/// `apps.v1.RollingUpdateDaemonSet`
pub static ROLLING_UPDATE_DAEMON_SET: Block = Block {
    description: "Spec to control the desired behavior of daemon set rolling update.",
    fields: &[
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            since: 21,
            default: Some(Literal::String("0")),
            ..Field::new(
                "max_surge",
                Wire::Key("maxSurge"),
                Shape::Scalar(Scalar::IntOrString),
                "The maximum number of nodes with an existing available DaemonSet pod that can have an updated DaemonSet pod during during an update.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("1")),
            ..Field::new(
                "max_unavailable",
                Wire::Key("maxUnavailable"),
                Shape::Scalar(Scalar::IntOrString),
                "The maximum number of DaemonSet pods that can be unavailable during the update.",
            )
        },
    ],
};
/// `apps.v1.RollingUpdateDeployment`
pub static ROLLING_UPDATE_DEPLOYMENT: Block = Block {
    description: "Spec to control the desired behavior of rolling update.",
    fields: &[
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("25%")),
            ..Field::new(
                "max_surge",
                Wire::Key("maxSurge"),
                Shape::Scalar(Scalar::IntOrString),
                "The maximum number of pods that can be scheduled above the desired number of pods.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("25%")),
            ..Field::new(
                "max_unavailable",
                Wire::Key("maxUnavailable"),
                Shape::Scalar(Scalar::IntOrString),
                "The maximum number of pods that can be unavailable during the update.",
            )
        },
    ],
};
/// `apps.v1.RollingUpdateStatefulSetStrategy`
pub static ROLLING_UPDATE_STATEFUL_SET_STRATEGY: Block = Block {
    description: "RollingUpdateStatefulSetStrategy is used to communicate parameter for RollingUpdateStatefulSetStrategyType.",
    fields: &[
        Field {
            unset: Unset::Computed,
            zero: Zero::Unset,
            since: 24,
            server_value: Some(ServerValue::Is(Literal::Int(1))),
            ..Field::new(
                "max_unavailable",
                Wire::Key("maxUnavailable"),
                Shape::Scalar(Scalar::IntOrString),
                "The maximum number of pods that can be unavailable during the update.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            default: Some(Literal::Int(0)),
            ..Field::new(
                "partition",
                Wire::Key("partition"),
                Shape::Scalar(Scalar::Integer),
                "Partition indicates the ordinal at which the StatefulSet should be partitioned for updates.",
            )
        },
    ],
};
/// `apps.v1.StatefulSetCondition`
pub static STATEFUL_SET_CONDITION: Block = Block {
    description: "StatefulSetCondition describes the state of a statefulset at a certain point.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "last_transition_time",
                Wire::Key("lastTransitionTime"),
                Shape::Scalar(Scalar::String),
                "Last time the condition transitioned from one status to another.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "message",
                Wire::Key("message"),
                Shape::Scalar(Scalar::String),
                "A human readable message indicating details about the transition.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "reason",
                Wire::Key("reason"),
                Shape::Scalar(Scalar::String),
                "The reason for the condition's last transition.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "status",
                Wire::Key("status"),
                Shape::Scalar(Scalar::String),
                "Status of the condition, one of True, False, Unknown.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "type",
                Wire::Key("type"),
                Shape::Scalar(Scalar::String),
                "Type of statefulset condition.",
            )
        },
    ],
};
/// `apps.v1.StatefulSetOrdinals`
pub static STATEFUL_SET_ORDINALS: Block = Block {
    description: "StatefulSetOrdinals describes the policy used for replica ordinal assignment in this StatefulSet.",
    fields: &[
        Field {
            unset: Unset::ServerDefault,
            default: Some(Literal::Int(0)),
            ..Field::new(
                "start",
                Wire::Key("start"),
                Shape::Scalar(Scalar::Integer),
                "start is the number representing the first replica's index.",
            )
        },
    ],
};
/// `apps.v1.StatefulSetPersistentVolumeClaimRetentionPolicy`
pub static STATEFUL_SET_PERSISTENT_VOLUME_CLAIM_RETENTION_POLICY: Block = Block {
    description: "StatefulSetPersistentVolumeClaimRetentionPolicy describes the policy used for PVCs created from the StatefulSet VolumeClaimTemplates.",
    fields: &[
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("Retain")),
            ..Field::new(
                "when_deleted",
                Wire::Key("whenDeleted"),
                Shape::Scalar(Scalar::String),
                "WhenDeleted specifies what happens to PVCs created from StatefulSet VolumeClaimTemplates when the StatefulSet is deleted.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            default: Some(Literal::String("Retain")),
            ..Field::new(
                "when_scaled",
                Wire::Key("whenScaled"),
                Shape::Scalar(Scalar::String),
                "WhenScaled specifies what happens to PVCs created from StatefulSet VolumeClaimTemplates when the StatefulSet is scaled down.",
            )
        },
    ],
};
/// `apps.v1.StatefulSetSpec`
pub static STATEFUL_SET_SPEC: Block = Block {
    description: "A StatefulSetSpec is the specification of a StatefulSet.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            since: 22,
            ..Field::new(
                "min_ready_seconds",
                Wire::Key("minReadySeconds"),
                Shape::Scalar(Scalar::Integer),
                "Minimum number of seconds for which a newly created pod should be ready without any of its container crashing for it to be considered available.",
            )
        },
        Field {
            since: 26,
            ..Field::new(
                "ordinals",
                Wire::Key("ordinals"),
                Shape::Nested(Nested::new(&STATEFUL_SET_ORDINALS, Nesting::One)),
                "ordinals controls the numbering of replica indices in a StatefulSet.",
            )
        },
        Field {
            unset: Unset::Computed,
            since: 23,
            ..Field::new(
                "persistent_volume_claim_retention_policy",
                Wire::Key("persistentVolumeClaimRetentionPolicy"),
                Shape::Nested(
                    Nested::new(
                        &STATEFUL_SET_PERSISTENT_VOLUME_CLAIM_RETENTION_POLICY,
                        Nesting::OneUnbounded,
                    ),
                ),
                "persistentVolumeClaimRetentionPolicy describes the lifecycle of persistent volume claims created from volumeClaimTemplates.",
            )
        },
        Field {
            unset: Unset::ServerDefault,
            zero: Zero::Unset,
            change: Change::Replace,
            default: Some(Literal::String("OrderedReady")),
            rules: &[Rule::KnownValues(&["OrderedReady", "Parallel"])],
            ..Field::new(
                "pod_management_policy",
                Wire::Key("podManagementPolicy"),
                Shape::Scalar(Scalar::String),
                "podManagementPolicy controls how pods are created during initial scale up, when replacing pods on nodes, or when scaling down.",
            )
        },
        Field {
            unset: Unset::Assigned,
            zero: Zero::Unset,
            server_value: Some(ServerValue::Never),
            rules: &[
                Rule::Range {
                    min: 0,
                    max: i64::MAX,
                },
            ],
            ..Field::new(
                "replicas",
                Wire::Key("replicas"),
                Shape::Scalar(Scalar::IntegerString),
                "replicas is the desired number of replicas of the given Template.",
            )
        },
        Field {
            unset: Unset::Computed,
            server_value: Some(ServerValue::Is(Literal::Int(10))),
            ..Field::new(
                "revision_history_limit",
                Wire::Key("revisionHistoryLimit"),
                Shape::Scalar(Scalar::Integer),
                "revisionHistoryLimit is the maximum number of revisions that will be maintained in the StatefulSet's revision history.",
            )
        },
        Field {
            usage: Usage::Required,
            change: Change::Replace,
            atomic: true,
            ..Field::new(
                "selector",
                Wire::Key("selector"),
                Shape::Nested(
                    Nested::new(&super::api_meta_v1::LABEL_SELECTOR, Nesting::One),
                ),
                "selector is a label query over pods that should match the replica count.",
            )
        },
        Field {
            zero: Zero::Omitted,
            change: Change::Replace,
            ..Field::new(
                "service_name",
                Wire::Key("serviceName"),
                Shape::Scalar(Scalar::String),
                "serviceName is the name of the service that governs this StatefulSet.",
            )
        },
        Field {
            usage: Usage::Required,
            unset: Unset::Implied,
            ..Field::new(
                "template",
                Wire::Key("template"),
                Shape::Nested(
                    Nested::new(&super::api_core_v1::POD_TEMPLATE_SPEC, Nesting::One),
                ),
                "template is the object that describes the pod that will be created if insufficient replicas are detected.",
            )
        },
        Field {
            unset: Unset::Computed,
            ..Field::new(
                "update_strategy",
                Wire::Key("updateStrategy"),
                Shape::Nested(Nested {
                    retain_keys: true,
                    ..Nested::new(&STATEFUL_SET_UPDATE_STRATEGY, Nesting::OneUnbounded)
                }),
                "updateStrategy indicates the StatefulSetUpdateStrategy that will be employed to update Pods in the StatefulSet when a revision is made to Template.",
            )
        },
        Field {
            change: Change::Replace,
            atomic: true,
            ..Field::new(
                "volume_claim_template",
                Wire::Key("volumeClaimTemplates"),
                Shape::Nested(
                    Nested::new(
                        &super::api_core_v1::PERSISTENT_VOLUME_CLAIM__TEMPLATE,
                        Nesting::List,
                    ),
                ),
                "volumeClaimTemplates is a list of claims that pods are allowed to reference.",
            )
        },
    ],
};
/// `apps.v1.StatefulSetStatus`
pub static STATEFUL_SET_STATUS: Block = Block {
    description: "StatefulSetStatus represents the current state of a StatefulSet.",
    fields: &[
        Field {
            since: 22,
            ..Field::new(
                "available_replicas",
                Wire::Key("availableReplicas"),
                Shape::Scalar(Scalar::Integer),
                "Total number of available pods (ready for at least minReadySeconds) targeted by this statefulset.",
            )
        },
        Field::new(
            "collision_count",
            Wire::Key("collisionCount"),
            Shape::Scalar(Scalar::Integer),
            "collisionCount is the count of hash collisions for the StatefulSet.",
        ),
        Field::new(
            "condition",
            Wire::Key("conditions"),
            Shape::Nested(Nested {
                keys: &["type"],
                ..Nested::new(&STATEFUL_SET_CONDITION, Nesting::List)
            }),
            "Represents the latest available observations of a statefulset's current state.",
        ),
        Field::new(
            "current_replicas",
            Wire::Key("currentReplicas"),
            Shape::Scalar(Scalar::Integer),
            "currentReplicas is the number of Pods created by the StatefulSet controller from the StatefulSet version indicated by currentRevision.",
        ),
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "current_revision",
                Wire::Key("currentRevision"),
                Shape::Scalar(Scalar::String),
                "currentRevision, if not empty, indicates the version of the StatefulSet used to generate Pods in the sequence [0,currentReplicas).",
            )
        },
        Field::new(
            "observed_generation",
            Wire::Key("observedGeneration"),
            Shape::Scalar(Scalar::Integer),
            "observedGeneration is the most recent generation observed for this StatefulSet.",
        ),
        Field::new(
            "ready_replicas",
            Wire::Key("readyReplicas"),
            Shape::Scalar(Scalar::Integer),
            "readyReplicas is the number of pods created for this StatefulSet with a Ready Condition.",
        ),
        Field {
            usage: Usage::Required,
            ..Field::new(
                "replicas",
                Wire::Key("replicas"),
                Shape::Scalar(Scalar::Integer),
                "replicas is the number of Pods created by the StatefulSet controller.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "update_revision",
                Wire::Key("updateRevision"),
                Shape::Scalar(Scalar::String),
                "updateRevision, if not empty, indicates the version of the StatefulSet used to generate Pods in the sequence [replicas-updatedReplicas,replicas)",
            )
        },
        Field::new(
            "updated_replicas",
            Wire::Key("updatedReplicas"),
            Shape::Scalar(Scalar::Integer),
            "updatedReplicas is the number of Pods created by the StatefulSet controller from the StatefulSet version indicated by updateRevision.",
        ),
    ],
};
/// `apps.v1.StatefulSetUpdateStrategy`
pub static STATEFUL_SET_UPDATE_STRATEGY: Block = Block {
    description: "StatefulSetUpdateStrategy indicates the strategy that the StatefulSet controller will use to perform updates.",
    fields: &[
        Field {
            unset: Unset::Computed,
            ..Field::new(
                "rolling_update",
                Wire::Key("rollingUpdate"),
                Shape::Nested(
                    Nested::new(
                        &ROLLING_UPDATE_STATEFUL_SET_STRATEGY,
                        Nesting::OneUnbounded,
                    ),
                ),
                "RollingUpdate is used to communicate parameters when Type is RollingUpdateStatefulSetStrategyType.",
            )
        },
        Field {
            unset: Unset::Sends,
            zero: Zero::Unset,
            default: Some(Literal::String("RollingUpdate")),
            rules: &[Rule::KnownValues(&["OnDelete", "RollingUpdate", "Recreate"])],
            ..Field::new(
                "type",
                Wire::Key("type"),
                Shape::Scalar(Scalar::String),
                "Type indicates the type of the StatefulSetUpdateStrategy.",
            )
        },
    ],
};
