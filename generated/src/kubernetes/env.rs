// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `kubernetes_env`
pub static BLOCK: Block = Block {
    description: "Manages some environment variables of a container in an existing workload.",
    fields: &[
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
            zero: Zero::Unset,
            change: Change::Replace,
            rules: &[Rule::ConflictsWith("init_container")],
            ..Field::new(
                "container",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "The container's name.",
            )
        },
        Field {
            usage: Usage::Required,
            ..Field::new(
                "env",
                Wire::Key("env"),
                Shape::Nested(Nested {
                    keys: &["name"],
                    ..Nested::new(&super::api_core_v1::ENV_VAR, Nesting::List)
                }),
                "The variables.",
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
            zero: Zero::Unset,
            change: Change::Replace,
            ..Field::new(
                "init_container",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "The init container's name.",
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
    ],
};
pub static SPECIAL: super::Special<super::Handler> = super::Special {
    names: &["kubernetes_env"],
    schema: Resource {
        block: &BLOCK,
        schema_version: 0,
        typing: Typing::Legacy,
        former_names: &[],
    },
    handler: super::Handler::Env,
};
