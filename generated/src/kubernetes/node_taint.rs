// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `kubernetes_node_taint`
pub static BLOCK: Block = Block {
    description: "Manages some taints of an existing node.",
    fields: &[
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            volatile: true,
            ..Field::new(
                "displaced",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "Those of the taints that the node had before, as they were, in JSON.",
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
                Shape::Nested(Nested::new(&super::api_local_patch::NODE, Nesting::One)),
                "Which node.",
            )
        },
        Field {
            usage: Usage::Required,
            ..Field::new(
                "taint",
                Wire::Key("taints"),
                Shape::Nested(Nested {
                    keys: &["key", "effect"],
                    ..Nested::new(&super::api_core_v1::TAINT, Nesting::List)
                }),
                "The taints.",
            )
        },
    ],
};
pub static SPECIAL: super::Special<super::Handler> = super::Special {
    names: &["kubernetes_node_taint"],
    schema: Resource {
        block: &BLOCK,
        schema_version: 0,
        typing: Typing::Legacy,
        former_names: &[],
    },
    handler: super::Handler::NodeTaint,
};
