// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `node.v1.Overhead`
pub static OVERHEAD: Block = Block {
    description: "Overhead structure represents the resource overhead associated with running a pod.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "pod_fixed",
                Wire::Key("podFixed"),
                Shape::Map(Scalar::Quantity),
                "podFixed represents the fixed resource overhead associated with running a pod.",
            )
        },
    ],
};
/// `node.v1.Scheduling`
pub static SCHEDULING: Block = Block {
    description: "Scheduling specifies the scheduling constraints for nodes supporting a RuntimeClass.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            atomic: true,
            ..Field::new(
                "node_selector",
                Wire::Key("nodeSelector"),
                Shape::Map(Scalar::String),
                "nodeSelector lists labels that must be present on nodes that support this RuntimeClass.",
            )
        },
        Field {
            atomic: true,
            ..Field::new(
                "toleration",
                Wire::Key("tolerations"),
                Shape::Nested(
                    Nested::new(&super::api_core_v1::TOLERATION, Nesting::List),
                ),
                "tolerations are appended (excluding duplicates) to pods running with this RuntimeClass during admission, effectively unioning the set of nodes tolerated by the pod and the RuntimeClass.",
            )
        },
    ],
};
