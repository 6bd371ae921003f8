// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `kubernetes_nodes_data_block`
pub static BLOCK: Block = Block {
    description: "The cluster's nodes.",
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
        Field::new(
            "metadata",
            Wire::Local,
            Shape::Nested(Nested::new(&super::api_local_nodes::FILTER, Nesting::One)),
            "Which nodes to list.",
        ),
        Field {
            usage: Usage::Output,
            ..Field::new(
                "nodes",
                Wire::Key("items"),
                Shape::Nested(Nested::new(&super::api_core_v1::NODE, Nesting::List)),
                "The nodes.",
            )
        },
    ],
};
pub static SPECIAL: super::Special<super::Query> = super::Special {
    names: &["kubernetes_nodes"],
    schema: Resource {
        block: &BLOCK,
        schema_version: 0,
        typing: Typing::Strict,
        former_names: &[],
    },
    handler: super::Query::Nodes,
};
