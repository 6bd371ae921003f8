// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `kubernetes_wait`
pub static BLOCK: Block = Block {
    description: "Waits for an object that something else makes, and gives its status.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "api_version",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "The apiVersion.",
            )
        },
        Field::new(
            "condition",
            Wire::Local,
            Shape::Nested(
                Nested::new(&super::api_local_manifest::CONDITION, Nesting::List),
            ),
            "Until the status has this condition.",
        ),
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "fields",
                Wire::Local,
                Shape::Map(Scalar::String),
                "Until each value at each path, in kubectl's JSONPath, matches its regular expression. `*` takes any value.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new("kind", Wire::Local, Shape::Scalar(Scalar::String), "The kind.")
        },
        Field {
            usage: Usage::Required,
            ..Field::new(
                "metadata",
                Wire::Local,
                Shape::Nested(
                    Nested::new(&super::api_local_patch::TARGET, Nesting::One),
                ),
                "Which object.",
            )
        },
        Field::new(
            "rollout",
            Wire::Local,
            Shape::Scalar(Scalar::Bool),
            "Until a Deployment, DaemonSet or StatefulSet has rolled out.",
        ),
        Field {
            usage: Usage::Output,
            ..Field::new(
                "status",
                Wire::Local,
                Shape::Scalar(Scalar::Dynamic),
                "The object's status when it last met all of these.",
            )
        },
        Field::new(
            "timeouts",
            Wire::Local,
            Shape::Nested(Nested::new(&TIMEOUTS, Nesting::Single)),
            "Limits on waiting.",
        ),
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "triggers",
                Wire::Local,
                Shape::Map(Scalar::String),
                "Any values.",
            )
        },
    ],
};
/// `kubernetes_wait.timeouts`
pub static TIMEOUTS: Block = Block {
    description: "Limits on waiting.",
    fields: &[
        Field {
            zero: Zero::Unset,
            default: Some(Literal::String("10m")),
            ..Field::new(
                "create",
                Wire::Local,
                Shape::Scalar(Scalar::Duration),
                "How long to wait on create.",
            )
        },
        Field {
            zero: Zero::Unset,
            default: Some(Literal::String("10m")),
            ..Field::new(
                "update",
                Wire::Local,
                Shape::Scalar(Scalar::Duration),
                "How long to wait on update.",
            )
        },
    ],
};
pub static SPECIAL: super::Special<super::Handler> = super::Special {
    names: &["kubernetes_wait"],
    schema: Resource {
        block: &BLOCK,
        schema_version: 0,
        typing: Typing::Strict,
        former_names: &[],
    },
    handler: super::Handler::Wait,
};
