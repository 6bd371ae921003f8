// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `kubernetes_resource_data_block`
pub static BLOCK: Block = Block {
    description: "One object of any kind.",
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
            tolerated: true,
            ..Field::new(
                "object",
                Wire::Local,
                Shape::Scalar(Scalar::Dynamic),
                "The object without a Secret's values, or null if it does not exist.",
            )
        },
        Field {
            usage: Usage::Output,
            zero: Zero::Omitted,
            sensitive: true,
            ..Field::new(
                "secret_data",
                Wire::Local,
                Shape::Map(Scalar::String),
                "A Secret's `data`, in base64.",
            )
        },
    ],
};
pub static SPECIAL: super::Special<super::Query> = super::Special {
    names: &["kubernetes_resource"],
    schema: Resource {
        block: &BLOCK,
        schema_version: 1,
        typing: Typing::Strict,
        former_names: &[],
    },
    handler: super::Query::Resource,
};
