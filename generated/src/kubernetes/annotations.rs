// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `kubernetes_annotations`
pub static BLOCK: Block = Block {
    description: "Manages some annotations of an existing object, or of its pod template.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "annotations",
                Wire::Key("annotations"),
                Shape::Map(Scalar::String),
                "The object's annotations.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            change: Change::Replace,
            ..Field::new(
                "api_version",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "The object's apiVersion.",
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
            zero: Zero::Omitted,
            change: Change::Replace,
            ..Field::new(
                "kind",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "The object's kind.",
            )
        },
        Field {
            usage: Usage::Required,
            change: Change::Replace,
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
            zero: Zero::Omitted,
            ..Field::new(
                "template_annotations",
                Wire::Key("templateAnnotations"),
                Shape::Map(Scalar::String),
                "Those of its pod template.",
            )
        },
    ],
};
pub static SPECIAL: super::Special<super::Handler> = super::Special {
    names: &["kubernetes_annotations"],
    schema: Resource {
        block: &BLOCK,
        schema_version: 0,
        typing: Typing::Legacy,
        former_names: &[],
    },
    handler: super::Handler::Annotations,
};
