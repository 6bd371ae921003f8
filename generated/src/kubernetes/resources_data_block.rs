// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `kubernetes_resources_data_block`
pub static BLOCK: Block = Block {
    description: "The objects of any kind that match selectors.",
    fields: &[
        Field {
            zero: Zero::Unset,
            rules: &[Rule::ConflictsWith("namespace")],
            ..Field::new(
                "all_namespaces",
                Wire::Local,
                Shape::Scalar(Scalar::Bool),
                "Look in every namespace.",
            )
        },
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
                "field_selector",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "Narrows them by their fields, such as `status.phase=Failed`.",
            )
        },
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new("kind", Wire::Local, Shape::Scalar(Scalar::String), "The kind.")
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "label_selector",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "Which objects, such as `app=web,tier!=db`.",
            )
        },
        Field {
            rules: &[
                Rule::Range {
                    min: 0,
                    max: i64::MAX,
                },
            ],
            ..Field::new(
                "limit",
                Wire::Local,
                Shape::Scalar(Scalar::Integer),
                "The most objects to give.",
            )
        },
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "namespace",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "The namespace, if the kind has one.",
            )
        },
        Field {
            usage: Usage::Output,
            tolerated: true,
            ..Field::new(
                "objects",
                Wire::Local,
                Shape::Scalar(Scalar::Dynamic),
                "The objects, without a Secret's values.",
            )
        },
        Field {
            usage: Usage::Output,
            sensitive: true,
            ..Field::new(
                "secret_data",
                Wire::Local,
                Shape::Scalar(Scalar::Dynamic),
                "Each Secret's `data` in base64, by `namespace/name`.",
            )
        },
    ],
};
pub static SPECIAL: super::Special<super::Query> = super::Special {
    names: &["kubernetes_resources"],
    schema: Resource {
        block: &BLOCK,
        schema_version: 1,
        typing: Typing::Strict,
        former_names: &[],
    },
    handler: super::Query::Resources,
};
