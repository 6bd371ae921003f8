// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `kubernetes_status`
pub static BLOCK: Block = Block {
    description: "Manages a part of an existing object's status, through its status subresource.",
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
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "field_manager",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "The name to write under.",
            )
        },
        Field::new(
            "force",
            Wire::Local,
            Shape::Scalar(Scalar::Bool),
            "Take over values that another manager has set.",
        ),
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
        Field {
            usage: Usage::Output,
            sensitive: true,
            ..Field::new(
                "observed",
                Wire::Local,
                Shape::Scalar(Scalar::Dynamic),
                "The whole status as the server has it.",
            )
        },
        Field {
            usage: Usage::Required,
            ..Field::new(
                "status",
                Wire::Local,
                Shape::Scalar(Scalar::Dynamic),
                "The fields to set, with the API's own names.",
            )
        },
    ],
};
pub static SPECIAL: super::Special<super::Handler> = super::Special {
    names: &["kubernetes_status"],
    schema: Resource {
        block: &BLOCK,
        schema_version: 0,
        typing: Typing::Strict,
        former_names: &[],
    },
    handler: super::Handler::Status,
};
