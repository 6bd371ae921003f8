// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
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
        Field::new(
            "terminating_replicas",
            Wire::Key("terminatingReplicas"),
            Shape::Scalar(Scalar::Integer),
            "Total number of terminating pods targeted by this deployment.",
        ),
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
