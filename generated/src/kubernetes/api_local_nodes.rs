// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `local.nodes.Filter`
pub static FILTER: Block = Block {
    description: "Selects nodes.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new(
                "labels",
                Wire::Local,
                Shape::Map(Scalar::String),
                "The labels that a node must have.",
            )
        },
    ],
};
