// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `local.patch.Node`
pub static NODE: Block = Block {
    description: "Names a node.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new("name", Wire::Local, Shape::Scalar(Scalar::String), "Its name.")
        },
    ],
};
/// `local.patch.Target`
pub static TARGET: Block = Block {
    description: "Names an object.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new("name", Wire::Local, Shape::Scalar(Scalar::String), "Its name.")
        },
        Field {
            zero: Zero::Unset,
            ..Field::new(
                "namespace",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "Its namespace, if the kind has one.",
            )
        },
    ],
};
/// `local.patch.Target/in_namespace`
pub static TARGET__IN_NAMESPACE: Block = Block {
    description: "Names an object.",
    fields: &[
        Field {
            usage: Usage::Required,
            zero: Zero::Omitted,
            ..Field::new("name", Wire::Local, Shape::Scalar(Scalar::String), "Its name.")
        },
        Field {
            unset: Unset::Sends,
            zero: Zero::Unset,
            default: Some(Literal::String("default")),
            ..Field::new(
                "namespace",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "Its namespace.",
            )
        },
    ],
};
