// Generated from specs/ by `cargo run -p codegen`. Do not edit.

use keelson_schema::*;
/// `coordination.v1.LeaseSpec`
pub static LEASE_SPEC: Block = Block {
    description: "LeaseSpec is a specification of a Lease.",
    fields: &[
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "acquire_time",
                Wire::Key("acquireTime"),
                Shape::Scalar(Scalar::String),
                "acquireTime is a time when the current lease was acquired.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "holder_identity",
                Wire::Key("holderIdentity"),
                Shape::Scalar(Scalar::String),
                "holderIdentity contains the identity of the holder of a current lease.",
            )
        },
        Field::new(
            "lease_duration_seconds",
            Wire::Key("leaseDurationSeconds"),
            Shape::Scalar(Scalar::Integer),
            "leaseDurationSeconds is a duration that candidates for a lease need to wait to force acquire it.",
        ),
        Field::new(
            "lease_transitions",
            Wire::Key("leaseTransitions"),
            Shape::Scalar(Scalar::Integer),
            "leaseTransitions is the number of transitions of a lease between holders.",
        ),
        Field {
            zero: Zero::Omitted,
            since: 31,
            ..Field::new(
                "preferred_holder",
                Wire::Key("preferredHolder"),
                Shape::Scalar(Scalar::String),
                "preferredHolder signals to a lease holder that the lease has a more optimal holder and should be given up.",
            )
        },
        Field {
            zero: Zero::Omitted,
            ..Field::new(
                "renew_time",
                Wire::Key("renewTime"),
                Shape::Scalar(Scalar::String),
                "renewTime is a time when the current holder of a lease has last updated the lease.",
            )
        },
        Field {
            zero: Zero::Omitted,
            since: 31,
            ..Field::new(
                "strategy",
                Wire::Key("strategy"),
                Shape::Scalar(Scalar::String),
                "strategy indicates the strategy for picking the leader for coordinated leader election.",
            )
        },
    ],
};
