// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `kubernetes_rollout_restart_action_block`
pub static BLOCK: Block = Block {
    description: "Replaces the pods of some workloads, as `kubectl rollout restart` does, and waits for the new ones.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "kind",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "Deployment, StatefulSet or DaemonSet.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "label_selector",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "Which workloads, such as `app=web,tier!=db`.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "name",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "The workload's name.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "namespace",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "The namespace.",
            )
        },
        Field {
            unset: Unset::Sends,
            zero: Zero::Unset,
            default: Some(Literal::String("10m")),
            ..Field::new(
                "timeout",
                Wire::Local,
                Shape::Scalar(Scalar::Duration),
                "How long to wait.",
            )
        },
        Field {
            unset: Unset::Sends,
            default: Some(Literal::Bool(true)),
            ..Field::new(
                "wait",
                Wire::Local,
                Shape::Scalar(Scalar::Bool),
                "Whether to wait until each has rolled out.",
            )
        },
    ],
};
pub static SPECIAL: super::Special<super::Procedure> = super::Special {
    names: &["kubernetes_rollout_restart"],
    schema: Resource {
        block: &BLOCK,
        schema_version: 0,
        typing: Typing::Strict,
        former_names: &[],
    },
    handler: super::Procedure::RolloutRestart,
};
