// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `kubernetes_all_namespaces_data_block`
pub static BLOCK: Block = Block {
    description: "The names of all namespaces.",
    fields: &[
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
            usage: Usage::Output,
            zero: Zero::Omitted,
            ..Field::new(
                "namespaces",
                Wire::Key("namespaces"),
                Shape::List(Scalar::String),
                "Their names.",
            )
        },
    ],
};
pub static SPECIAL: super::Special<super::Query> = super::Special {
    names: &["kubernetes_all_namespaces"],
    schema: Resource {
        block: &BLOCK,
        schema_version: 0,
        typing: Typing::Strict,
        former_names: &[],
    },
    handler: super::Query::Namespaces,
};
