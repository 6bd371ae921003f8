// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `local.container.HostMaintenancePolicy`
pub static HOST_MAINTENANCE_POLICY: Block = Block {
    description: "Has no effect.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "maintenance_interval",
                Wire::Local,
                Shape::Scalar(Scalar::String),
                "Has no effect.",
            )
        },
    ],
};
