// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `kubernetes_secret_v1_data`
pub static BLOCK: Block = Block {
    description: "Manages some keys of an existing Secret.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            sensitive: true,
            ..Field::new(
                "data",
                Wire::Key("data"),
                Shape::Map(Scalar::Base64Text),
                "The keys and their values, as plain text.",
            )
        },
        Field {
            unset: Unset::Sends,
            zero: Zero::Unset,
            default: Some(Literal::String("Terraform")),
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
            unset: Unset::Assigned,
            ..Field::new(
                "id",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "The id of what it stands for.",
            )
        },
        Field {
            usage: Usage::Required,
            change: Change::Replace,
            ..Field::new(
                "metadata",
                Wire::Local,
                Shape::Nested(
                    Nested::new(
                        &super::api_local_patch::TARGET__IN_NAMESPACE,
                        Nesting::One,
                    ),
                ),
                "Which object.",
            )
        },
    ],
};
pub static SPECIAL: super::Special<super::Handler> = super::Special {
    names: &["kubernetes_secret_v1_data"],
    schema: Resource {
        block: &BLOCK,
        schema_version: 0,
        typing: Typing::Legacy,
        former_names: &[],
    },
    handler: super::Handler::SecretData,
};
